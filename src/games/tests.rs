//! The page's types are generated from this snapshot, so a change to a view reaches its type checker.

use schemars::generate::SchemaSettings;

use super::adventure::AdventureView;
use super::battle::BattleView;
use super::gauntlet::GauntletView;
use super::hangman::HangmanView;
use super::puzzle::PuzzleView;
use crate::session::PositionFrame;

#[test]
fn positions() {
    type Views<'a> = (
        PositionFrame<'a>,
        BattleView<'a>,
        HangmanView<'a>,
        PuzzleView<'a>,
        GauntletView<'a>,
        AdventureView<'a>,
    );
    let schema = SchemaSettings::draft07().for_serialize().into_generator().into_root_schema_for::<Views>();
    insta::assert_snapshot!(format!("{:#}", schema.as_value()));
}
