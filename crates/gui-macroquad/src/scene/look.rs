//! How a control stands out.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Plain,
    /// The one thing to do next.
    Primary,
    /// No fill until the pointer comes.
    Quiet,
    Chosen,
    Disabled,
}

impl Look {
    pub fn chosen_if(is_chosen: bool) -> Look {
        if is_chosen { Look::Chosen } else { Look::Plain }
    }

    pub fn enabled_if(self, is_enabled: bool) -> Look {
        if is_enabled { self } else { Look::Disabled }
    }
}
