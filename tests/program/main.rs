//! Tests of the real program and of the library's public face, a file for each feature.

mod adventure;
mod authoring;
mod battle;
mod boards;
mod bots;
mod classic;
mod daily;
mod depth;
mod docs;
mod endings;
mod errors;
mod expectations;
#[cfg(feature = "fetch")]
mod fetch;
mod files;
mod gauntlet;
mod grammar;
mod hosting;
mod import;
mod keeping;
mod layers;
mod limits;
mod links;
mod odds;
mod ordinary;
mod packs;
mod parties;
mod picture;
mod promises;
mod review;
mod sandbox;
mod saves;
mod scores;
mod scripts;
mod sim;
mod small_games;
mod stalemates;
#[cfg(unix)]
mod terminal;
mod tournament;
mod vary;
mod word_lists;
