//! Two tabs of the editor in a simulated browser, with the real simulation, jobs and transactions.
//!
//! One seed decides what the users do, how late each reply comes, and what fails, so any failure
//! can be replayed. `histories` runs thousands at random. `keeping`, `building`, `looking` and `figures` pin down single
//! cases, each with its replies in many orders.

mod browser;
mod building;
mod cases;
mod database;
mod figures;
mod files;
mod histories;
mod keeping;
mod looking;
mod promises;
mod user;
mod worker;
