//! The engine against plain searches that share none of its code.

mod evaluation;
mod node_counts;
mod plain;
mod search;
mod simple_levels;
mod solver;
mod trained_levels;
