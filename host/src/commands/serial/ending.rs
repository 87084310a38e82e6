//! A signal ends the playing, but the game is still brought home.

use std::io;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use crate::commands::Outcome;
use crate::commands::signals::{self, Signal};

/// How long that may take, before the signal has its way.
const GRACE: Duration = Duration::from_secs(30);

pub struct Ending(Arc<OnceLock<Signal>>);

impl Ending {
    pub fn listen() -> io::Result<Self> {
        let heard = Arc::new(OnceLock::new());
        let shared = heard.clone();
        signals::listen(signals::ENDING, move |signal| {
            let _ = shared.set(signal);
            signal.obey_after(GRACE);
        })?;
        Ok(Self(heard))
    }

    pub fn has_come(&self) -> bool {
        self.0.get().is_some()
    }

    pub fn outcome(&self) -> Outcome {
        self.0.get().map_or(Outcome::Done, |&signal| signal.into())
    }
}
