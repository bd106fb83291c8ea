//! One language's sentences, and putting a message into them.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::{Message, Value, message};

pub struct Sentences(FluentBundle<FluentResource>);

/// The [`Sentences`] of some files in a folder of `locales/`, which are parsed when they are first used.
macro_rules! sentences {
    ($folder:literal: $($file:literal),*) => {
        std::sync::LazyLock::new(|| {
            let files = [$(include_str!(concat!("../../../locales/", $folder, "/", $file, ".ftl"))),*];
            $crate::sentences::Sentences::new($folder, &files)
        })
    };
}
pub(crate) use sentences;

impl Sentences {
    pub fn new(tag: &str, files: &[&str]) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().expect("a language tag")]);
        // The marks that isolate right-to-left text would reach terminals and other programs.
        bundle.set_use_isolating(false);
        bundle.add_builtins().expect("no function is added twice");
        for &file in files {
            let messages = FluentResource::try_new(file.to_owned()).map_err(|(_, faults)| faults);
            bundle.add_resource(messages.expect("the locale parses")).expect("no code stands twice");
        }
        Self(bundle)
    }

    pub fn has(&self, code: &str) -> bool {
        self.0.has_message(code)
    }

    pub fn say(&self, message: &Message) -> String {
        let pattern = match message.code.split_once('.') {
            None => self.0.get_message(&message.code).and_then(|found| found.value()),
            Some((code, attribute)) => {
                self.0.get_message(code).and_then(|found| Some(found.get_attribute(attribute)?.value()))
            }
        };
        let Some(pattern) = pattern else {
            debug_assert!(false, "locales/{} has no `{}`", self.0.locales[0], message.code);
            return message.code.to_string();
        };
        let values: FluentArgs =
            message.values.iter().map(|(name, value)| (&**name, self.fluent(value))).collect();
        let mut faults = Vec::new();
        let said = self.0.format_pattern(pattern, Some(&values), &mut faults);
        debug_assert!(faults.is_empty(), "`{}`: {faults:?}", message.code);
        said.into_owned()
    }

    fn fluent<'a>(&self, value: &'a Value) -> FluentValue<'a> {
        match value {
            Value::Number(number) => number.as_f64().into(),
            Value::Text(text) => text.into(),
            Value::Message(message) => self.say(message).into(),
            Value::List(items) => match items.as_slice() {
                [] => "".into(),
                [only] => self.fluent(only),
                [first, between @ .., last] => {
                    let append = |list, item: &Value| message!("list-more", list, item = item.clone()).into();
                    let list = between.iter().fold(first.clone(), append);
                    self.say(&message!("list-end", list, item = last.clone())).into()
                }
            },
        }
    }
}
