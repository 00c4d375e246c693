//! Puts each formula's MathML in its place.

use pulldown_cmark::{Event, Tag, TagEnd};

use super::{Faults, Spanned, markup};
use crate::typeset::maths::{MathDisplay, mathml, plain_text};

pub fn convert(events: &mut [Spanned], faults: &mut Faults) {
    let mut open_images = 0;
    for index in 0..events.len() {
        let Some(((event, span), after)) = events[index..].split_first_mut() else { continue };
        let (tex, display, signs) = match event {
            Event::InlineMath(tex) => (tex, MathDisplay::Inline, 1),
            Event::DisplayMath(tex) => (tex, MathDisplay::Block, 2),
            Event::Start(Tag::Image { .. }) => {
                open_images += 1;
                continue;
            }
            Event::End(TagEnd::Image) => {
                open_images -= 1;
                continue;
            }
            _ => continue,
        };
        match mathml(tex, display) {
            // Alt text holds no markup.
            Ok(_) if open_images > 0 => *event = Event::Text(plain_text(tex).into()),
            Ok(mathml) if signs == 1 => *event = markup(with_punctuation(mathml, after)),
            // A wide formula scrolls, and the keyboard must be able to scroll it.
            Ok(mathml) => *event = markup(format!("<span class=\"formula\" tabindex=\"0\">{mathml}</span>")),
            Err((within, error)) => {
                let start = span.start + signs;
                faults.add(&(start + within.start..start + within.end), error);
            }
        }
    }
}

/// Takes the punctuation that follows a formula, which a browser would otherwise let start a line.
fn with_punctuation(mathml: String, after: &mut [Spanned]) -> String {
    let Some((Event::Text(text), _)) = after.first_mut() else { return mathml };
    let rest = text.trim_start_matches(['.', ',', ':', ';', '?', '!', ')']).to_owned();
    let joined = match &text[..text.len() - rest.len()] {
        "" => return mathml,
        marks => format!("<span class=\"unbroken\">{mathml}{marks}</span>"),
    };
    *text = rest.into();
    joined
}
