//! With `INAROW_GUI_TRACE` set, each frame is described on stdout as a line of
//! JSON, so that `cargo xtask window` knows where to click. The format may change.

use std::io::Write;
use std::time::Instant;

use ai::text::Text;
use serde_json::{Map, Value, json};

use crate::app::App;
use crate::scene::Scene;

pub struct Trace {
    /// When the program started, if it is being traced.
    started: Option<Instant>,
}

impl Trace {
    pub fn from_environment(started: Instant) -> Trace {
        Trace { started: std::env::var_os("INAROW_GUI_TRACE").map(|_| started) }
    }

    pub fn frame(&mut self, began: Instant, app: &App, scene: &Scene) {
        let Some(started) = self.started else { return };
        let micros = began.elapsed().as_micros();
        let mut places = Map::new();
        for target in &scene.targets {
            places.insert(format!("{:?}", target.action), json!(target.area.center().to_array()));
        }
        if let Some(geometry) = &scene.board {
            for point in geometry.rules.points() {
                places.insert(point.to_string(), json!(geometry.centre(point).to_array()));
            }
        }
        let line: Value = json!({
            "micros": micros,
            "age_millis": (began - started).as_millis(),
            "status": Text::sentences(app.status().paragraphs).to_string(),
            "moves": app.desk().board().moves().len(),
            "thinking": app.desk().is_thinking(),
            "resting": !app.animation().is_running() && app.poll_interval().is_none(),
            "cell": scene.board.as_ref().map(|geometry| geometry.cell),
            "places": places,
        });
        if writeln!(std::io::stdout(), "{line}").is_err() {
            self.started = None;
        }
    }
}
