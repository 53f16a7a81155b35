//! Arithmetic that shows its working.

use lockon_order::staged;

use crate::event::{Event, Log};
use crate::hint::rarely;

/// A figure that reports each change made to it.
pub(crate) struct Figure<'a, L> {
    pub value: u32,
    pub log: &'a mut L,
}

impl<'a, L: Log> Figure<'a, L> {
    #[inline]
    pub fn new(step: &'static str, value: u32, log: &'a mut L) -> Self {
        log.event(Event::Working { step, value });
        Self { value, log }
    }

    #[inline]
    pub fn set(&mut self, step: &'static str, value: u32) {
        self.value = value;
        self.log.event(Event::Working { step, value });
    }

    /// For a factor that seldom applies.
    #[inline(always)]
    pub fn scale(&mut self, applies: bool, step: &'static str, times: u32, over: u32) {
        if rarely(applies) {
            self.scale_often(true, step, times, over);
        }
    }

    #[inline(always)]
    pub fn scale_often(&mut self, applies: bool, step: &'static str, times: u32, over: u32) {
        if applies {
            self.log.event(Event::Factor { times, over });
            self.set(step, self.value * times / over);
        }
    }

    #[inline]
    pub fn stage(&mut self, stage: i8) {
        if stage != 0 {
            self.set("stage", staged(self.value, stage));
        }
    }
}
