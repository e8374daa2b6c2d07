//! From the name that a learner types to the variable that it means.

use crate::c::{Machine, Target, Value, Variable};

/// What a name such as `board[x][2]`, `head->next->value` or `*p` means at the current line.
pub fn find_variable(machine: &Machine, typed: &str) -> Option<Variable> {
    let path = typed.replace(char::is_whitespace, "").replace("->", ".").replace(']', "");
    let name = path.trim_start_matches('*');
    let ends_name = |character| matches!(character, '.' | '[');
    let (first, mut rest) = name.split_at(name.find(ends_name).unwrap_or(name.len()));
    let mut variable = machine.variable(first)?;
    while let Some((mark, after)) = rest.split_at_checked(1) {
        let (word, after) = after.split_at(after.find(ends_name).unwrap_or(after.len()));
        variable = match mark {
            "." => machine.member(&variable, word)?,
            _ => element(machine, &variable, index_of(machine, word)?)?,
        };
        rest = after;
    }
    for _ in name.len()..path.len() {
        variable = element(machine, &variable, 0)?;
    }
    typed.trim().clone_into(&mut variable.name);
    Some(variable)
}

fn index_of(machine: &Machine, word: &str) -> Option<u32> {
    match machine.variable(word).map(|variable| machine.value(&variable)) {
        Some(Value::Integer(index)) => index.try_into().ok(),
        _ => word.parse().ok(),
    }
}

fn element(machine: &Machine, whole: &Variable, index: u32) -> Option<Variable> {
    let Some(Target::Object { variable, .. }) = machine.target(whole) else {
        return matches!(machine.value(whole), Value::Array(_))
            .then(|| machine.part(whole, index))?;
    };
    machine.neighbour(&variable, index.into())
}
