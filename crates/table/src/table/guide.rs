//! Keeping a guided race to its lesson: one choice at a time for the learner, and a script for the instructor.

use std::collections::VecDeque;

use heatkart_messages::{Message, message};
use heatkart_rules::{Action, Prompt};
use serde::{Deserialize, Serialize};

use crate::protocol::ProblemCode::Illegal;
use crate::protocol::{Guidance, GuidanceMessages, Problem};

/// It holds its own copy of the lesson, so a stored race outlives a change to that.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Guide {
    steps: Vec<Instruction>,
    done: usize,
    instructor: VecDeque<Action>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Instruction {
    #[serde(flatten)]
    words: Words,
    /// The action of the offer to take. The last step has none, and leaves the learner free.
    choose: Option<Action>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(untagged)]
enum Words {
    Named {
        id: String,
    },
    /// As release 0.1.0 stored them.
    Written {
        title: String,
        text: String,
        task: String,
    },
}

impl Words {
    fn messages(&self) -> GuidanceMessages {
        match self {
            Self::Named { id } => {
                let title = Message::new(format!("lesson-{id}"));
                GuidanceMessages { text: title.attribute("text"), task: title.attribute("task"), title }
            }
            Self::Written { title, text, task } => {
                let [title, text, task] = [title, text, task].map(Message::verbatim);
                GuidanceMessages { title, text, task }
            }
        }
    }
}

impl Guide {
    pub fn new(steps: Vec<Instruction>, instructor: VecDeque<Action>) -> Self {
        Self { steps, done: 0, instructor }
    }

    pub fn guidance(&self) -> Guidance {
        let Instruction { ref words, choose } = self.steps[self.done];
        let messages = words.messages();
        let [title, text, task] = [&messages.title, &messages.text, &messages.task].map(Message::to_string);
        Guidance { step: self.done + 1, steps: self.steps.len(), title, text, task, messages, choose }
    }

    pub fn is_leading(&self) -> bool {
        self.steps[self.done].choose.is_some()
    }

    /// Leaves only the offer that the lesson asks for. Discards and less cooldown would upset the arranged cards.
    pub fn narrow(&self, prompt: &mut Prompt) {
        let Some(wanted) = self.steps[self.done].choose else { return };
        prompt.offers.retain(|offer| offer.action == wanted);
        prompt.barred.clear();
        prompt.sequel = None;
        prompt.endings.clear();
        for discards in prompt.offers.iter_mut().filter_map(|offer| offer.discards.as_mut()) {
            discards.cards.clear();
        }
        if let Some(cooling) = &mut prompt.cooling {
            cooling.declined.clear();
        }
    }

    /// Goes on to the next step if `actions` take the offer that [`Guide::narrow`] left in `prompt`.
    pub fn accept(&mut self, prompt: &Prompt, actions: &[Action]) -> Result<(), Problem> {
        let is_taken = prompt.offers.iter().any(|offer| {
            let ending = offer.discards.as_ref().map(|_| &Action::Pass);
            offer.path.iter().chain(ending).eq(actions)
        });
        if !is_taken {
            return Illegal
                .refuse(message!("table-lesson-first", task = self.steps[self.done].words.messages().task));
        }
        self.done += 1;
        Ok(())
    }

    /// The instructor's choice among `legal`, until the script runs out.
    pub fn scripted(&mut self, legal: &[Action]) -> Option<Action> {
        if legal.contains(self.instructor.front()?) {
            return self.instructor.pop_front();
        }
        legal.contains(&Action::Pass).then_some(Action::Pass)
    }
}
