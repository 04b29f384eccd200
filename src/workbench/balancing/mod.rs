//! `sim`, `odds` and `tournament`, and the options and pictures that they share.

mod against_each;
mod caption;
mod chart;
mod csv;
mod heat_map;
mod members;
mod odds;
mod odds_report;
mod runs;
mod scenario;
mod shares;
mod sharing;
mod sim;
mod sim_report;
mod tournament;
mod vary;
