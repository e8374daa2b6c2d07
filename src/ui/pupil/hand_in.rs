//! The hand-in, as text to copy and as a file.

use super::*;
use crate::ui::kit::words as page;

pub struct Dialog {
    /// Who and what it is, for whoever reads the chat or the folder. The marking does not need it.
    label: String,
    text: String,
    standing: Text,
    /// What is left for the pupil to do.
    advice: Text,
}

impl Dialog {
    pub fn new(hand_in: &HandIn, title: Text, standing: Text, advice: Text) -> Self {
        let label = [&*hand_in.pupil.id, &hand_in.pupil.name, title.get(language())].join(" ");
        let label = label.trim().to_owned();
        Self { text: [&*label, "\n", &hand_in.to_word(), "\n"].concat(), label, standing, advice }
    }
}

impl Screen for Dialog {
    fn view(&self, _cx: &Context) -> Node {
        let save = tool("button.primary", Icon::SAVE, page::save_file()).on(PupilMessage::SaveFile);
        el("div.stack")
            .child(el("p").child(el("strong").text(&self.standing)))
            .child(el("p").text(&self.advice))
            .child(copyable("hand-in", say::your_hand_in(), &self.text))
            .maybe(
                (self.text.len() > SAFE_IN_A_CHAT)
                    .then(|| el("p.note").text(say::too_long_for_a_chat())),
            )
            .child(el("div.row").child(save))
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Change {
        if let Event::Message(Message::Pupil(PupilMessage::SaveFile), _) = event {
            cx.perform(Effect::Download(file_name(&self.label, ".txt"), self.text.clone()));
        }
        Change::None
    }

    fn title(&self) -> Text {
        say::hand_in()
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
