//! The languages of the printed kit. A browser puts messages into words for itself.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::Message;
use crate::english::ENGLISH;
use crate::sentences::{Sentences, sentences};

macro_rules! languages {
    ($($language:ident = $folder:literal),*) => {
        /// A folder of `locales/`.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
        pub enum Language {
            #[default]
            #[serde(rename = "en")]
            English,
            $(#[serde(rename = $folder)] $language,)*
        }

        impl Language {
            /// Each with its code.
            pub const ALL: &[(&str, Self)] = &[("en", Self::English), $(($folder, Self::$language)),*];

            fn sentences(self) -> &'static Sentences {
                match self {
                    Self::English => &ENGLISH,
                    $(Self::$language => {
                        static PRINTED: LazyLock<Sentences> =
                            sentences!($folder: "common", "content", "items", "print", "variants");
                        &PRINTED
                    })*
                }
            }
        }
    };
}

languages!(French = "fr", German = "de", Italian = "it", Polish = "pl", Spanish = "es");

impl Language {
    /// A message of the printed kit, in words.
    ///
    /// ```
    /// use heatkart_messages::{Language, message};
    ///
    /// let names = message!("list", items = vec!["Ada", "Bo", "Cy"]);
    /// assert_eq!(Language::German.say(&names), "Ada, Bo und Cy");
    /// ```
    pub fn say(self, message: &Message) -> String {
        self.sentences().say(message)
    }

    /// Several sentences as one paragraph.
    pub fn say_all(self, messages: &[Message]) -> String {
        messages.iter().map(|message| self.say(message)).collect::<Vec<_>>().join(" ")
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::Language;

    #[test]
    fn every_folder_of_locales_is_a_language() {
        let entries = std::fs::read_dir("../../locales").unwrap().map(Result::unwrap);
        let folders = entries.filter(|entry| entry.path().is_dir());
        let folders: BTreeSet<_> = folders.map(|entry| entry.file_name().into_string().unwrap()).collect();
        assert_eq!(folders, Language::ALL.iter().map(|(code, _)| code.to_string()).collect());
    }
}
