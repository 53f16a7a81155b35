//! What only wild battles have: catching, running, and the Safari Zone.

mod capture;
mod flee;
mod safari;
mod wally;
