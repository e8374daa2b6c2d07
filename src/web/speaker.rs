//! Playing sounds through Web Audio.

use crate::sound::{RATE, Sound, music};
use web_sys::{AudioBufferSourceNode, AudioContext, AudioScheduledSourceNode};

#[derive(Default)]
pub struct Speaker {
    /// Nothing may sound before the user has pressed something.
    has_gesture: bool,
    context: Option<AudioContext>,
    music: Option<AudioBufferSourceNode>,
}

impl Speaker {
    /// To be called on each gesture. iOS suspends a context whenever something else takes the
    /// speaker, and only a gesture may resume it.
    pub fn wake(&mut self) {
        self.has_gesture = true;
        self.context.iter().for_each(|context| drop(context.resume()));
    }

    pub fn play(&mut self, sound: Sound) {
        self.start(&|| sound.samples());
    }

    pub fn set_music(&mut self, playing: bool) {
        if playing && self.music.is_none() {
            self.music = self.start(&music).inspect(|source| source.set_loop(true));
        } else if let Some(source) = self.music.take_if(|_| !playing) {
            let _ = AudioScheduledSourceNode::stop(&source);
        }
    }

    fn start(&mut self, samples: &dyn Fn() -> Vec<f32>) -> Option<AudioBufferSourceNode> {
        if self.context.is_none() && self.has_gesture {
            let context = self.context.insert(AudioContext::new().ok()?);
            super::exports::shell()?.own_audio(context);
        }
        let context = self.context.as_ref()?;

        let samples = samples();
        let buffer = context.create_buffer(1, samples.len() as u32, RATE as f32).ok()?;
        buffer.copy_to_channel(&samples, 0).ok()?;
        let source = context.create_buffer_source().ok()?;
        source.set_buffer(Some(&buffer));
        source.connect_with_audio_node(&context.destination()).ok()?;
        source.start().ok()?;
        Some(source)
    }
}
