//! The scripts, run by the real engine with no window.

#[macro_use]
mod stage;

mod bad_settings;
mod balance;
mod battle;
mod beams;
mod bosses;
mod bulletml;
mod bullets;
mod campaign;
mod classic;
mod collision;
mod corrections;
mod courses;
mod curves;
mod data;
mod devices;
mod events;
mod field;
mod fuzz;
mod golden;
mod lightning;
mod lint;
mod manual;
mod modding;
mod modifiers;
mod obstacles;
mod player;
mod profile;
mod reference;
mod replays;
mod rewind;
mod run_balance;
mod runs;
mod screens;
mod sound;
mod spectacle;
mod steadiness;
mod transfer;
mod weapon;
mod world;
