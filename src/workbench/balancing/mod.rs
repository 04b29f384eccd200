//! `sim`, `odds` and `tournament`, and the options and pictures that they share.

mod caption;
mod chart;
mod csv;
mod heat_map;
mod odds;
mod odds_report;
mod scenario;
mod sim;
mod sim_report;
mod tournament;
mod vary;
