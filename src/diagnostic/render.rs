//! A diagnostic in rustc's style.

use annotate_snippets::renderer::DEFAULT_TERM_WIDTH;
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::{Diagnostic, Severity, Span};
use crate::text::{printable, sentence, wrap};

/// No excerpt runs further than this past the start of its fault.
const EXCERPT_BYTES: usize = 400;

impl Diagnostic {
    /// Its message and its advice, each as a sentence.
    pub(super) fn prose(&self) -> String {
        let sentences = [Some(self.message()), self.advice()].into_iter().flatten();
        sentences.map(|words| sentence(&words)).collect::<Vec<_>>().join(" ")
    }

    /// Given a `width`, the words are wrapped to it and a long line of source is trimmed.
    pub fn render(&self, styled: bool, width: Option<usize>) -> String {
        let level = match self.severity() {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
            Severity::Note => Level::NOTE,
        };
        // A terminal would break a long line in the middle of a word.
        let wrap = |text: &str, label: &str| match width {
            Some(width) => wrap(&printable(text), width.saturating_sub(label.len()).max(20), 0),
            None => printable(text),
        };
        if self.is_prose && self.span.is_none() {
            return wrap(&self.prose(), "");
        }
        let mut group = Group::with_title(level.primary_title(wrap(&self.message(), "warning: ")));
        if let Some(span) = &self.span {
            group = group.element(snippet(span));
        }
        let renderer = if styled { Renderer::styled() } else { Renderer::plain() }
            .term_width(width.unwrap_or(DEFAULT_TERM_WIDTH).max(40));
        match self.advice().as_deref().map(|help| wrap(help, "   = help: ")) {
            None => renderer.render(&[group]),
            Some(help) if self.span.is_none() => {
                format!("{}\n  help: {}", renderer.render(&[group]), help.replace('\n', "\n        "))
            }
            Some(help) => renderer.render(&[group.element(Level::HELP.message(help))]),
        }
    }
}

/// The first line of the span, made printable piece by piece so that the caret stays in place.
fn snippet(span: &Span) -> Snippet<'static, annotate_snippets::Annotation<'static>> {
    let (text, range) = (&span.source().text, span.range());
    let before = text[..range.start].rsplit('\n').next().unwrap_or_default();
    let rest = &text[range.start..text.floor_char_boundary(range.start + EXCERPT_BYTES)];
    let rest = rest.split('\n').next().unwrap_or_default();
    let (marked, after) = rest.split_at(range.len().min(rest.len()));
    let [before, marked, after] = [before, marked, after].map(printable);
    let caret = before.len()..before.len() + marked.len();
    Snippet::source(before + &marked + &after)
        .line_start(span.line())
        .path(span.source().name.as_deref().map(printable))
        .annotation(AnnotationKind::Primary.span(caret))
}

#[cfg(test)]
mod tests {
    use crate::diagnostic::{Diagnostic, Source, Span};

    #[test]
    fn the_caret_stays_under_its_fault_when_control_codes_are_replaced() {
        let file = Span::from(Source::named("imp.toml", "a = 1\n\u{1b}[2J lfie = 2\n"));
        let diagnostic =
            Diagnostic::from(super::super::GeneralProblem::Unreadable("unknown".into(), "\u{7}".into()))
                .at(&file.part(11..15))
                .suggest("lfie", ["life"]);
        insta::assert_snapshot!(diagnostic.render(false, None), @r"
        error: unknown ␇
         --> imp.toml:2:6
          |
        2 | ␛[2J lfie = 2
          |      ^^^^
          |
          = help: did you mean `life`?
        ");
    }
}
