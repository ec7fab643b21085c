//! A user of the app, who clicks and types and reads the screen.

use std::path::Path;
use std::time::{Duration, Instant};

use ai::session::{Context, Store};
use ai::text::Text;
use clap::Parser;
use macroquad::math::{Vec2, vec2};

use crate::action::{Action, Input, Key};
use crate::app::App;
use crate::platform::SystemFolders;
use crate::scene::{Scene, Shape, Typeface, Viewport};

pub struct Driver {
    pub app: App,
    pub scene: Scene,
    pub viewport: Viewport,
    pub typeface: Typeface,
    now: Instant,
}

impl Driver {
    pub fn new(home: &Path, arguments: &str) -> Driver {
        let cli =
            crate::Cli::parse_from(["inarow-gui"].into_iter().chain(arguments.split_whitespace()));
        let context = Context {
            store: Store::at(home),
            threads: 1,
            pace: Duration::ZERO,
            guest: cli.play.engine.clone(),
        };
        let now = Instant::now();
        let app = App::new(context, Box::new(SystemFolders), &cli.play, now).unwrap();
        let viewport = Viewport::new(vec2(1100.0, 740.0), 1.0);
        let mut driver =
            Driver { app, scene: Scene::default(), viewport, typeface: Typeface::new(), now };
        driver.frame(&[]);
        driver
    }

    /// Half a second passes before each frame.
    pub fn frame(&mut self, inputs: &[Input]) -> &mut Driver {
        self.now += Duration::from_millis(500);
        let build = |app: &App| crate::view::build(app, self.viewport, &self.typeface);
        self.scene = self.app.frame(self.now, inputs.to_vec(), build);
        self
    }

    pub fn settle(&mut self) -> &mut Driver {
        let is_busy = |app: &App| {
            app.study().is_reviewing()
                || app.trainer().is_thinking()
                || (app.is_playing() && app.session().is_active())
        };
        while self.app.animation().is_running() || is_busy(&self.app) {
            std::thread::sleep(Duration::from_millis(5));
            self.frame(&[]);
        }
        self
    }

    #[track_caller]
    pub fn place_of(&self, action: Action) -> Vec2 {
        let target = self.scene.targets.iter().find(|target| target.action == action);
        target.unwrap_or_else(|| panic!("no {action:?} on the screen")).area.center()
    }

    #[track_caller]
    pub fn click(&mut self, action: Action) -> &mut Driver {
        self.frame(&[Input::Click(self.place_of(action))])
    }

    pub fn centre(&self, point: &str) -> Vec2 {
        self.scene.board.as_ref().unwrap().centre(point.parse().unwrap())
    }

    pub fn click_points(&mut self, points: &str) -> &mut Driver {
        for point in points.split(' ') {
            self.frame(&[Input::Click(self.centre(point) + vec2(3.0, -2.0))]);
        }
        self
    }

    pub fn keys(&mut self, keys: &[Key]) -> &mut Driver {
        self.frame(&keys.iter().copied().map(Input::Key).collect::<Vec<_>>())
    }

    pub fn letters(&mut self, letters: &str) -> &mut Driver {
        self.keys(&letters.chars().map(Key::Letter).collect::<Vec<_>>())
    }

    pub fn moves(&self) -> String {
        let board = self.app.session().game().board();
        board.rules().format_moves(board.moves())
    }

    pub fn status(&self) -> String {
        Text::sentences(self.app.status().paragraphs).to_string()
    }

    pub fn shows(&self, wanted: &str) -> bool {
        self.scene
            .shapes
            .iter()
            .any(|shape| matches!(shape, Shape::Text { text, .. } if text.contains(wanted)))
    }

    /// The opacity of each stone or disc on the board.
    pub fn pieces(&self) -> Vec<f32> {
        let body = self.scene.board.as_ref().unwrap().body;
        let opacity = |shape: &Shape| match *shape {
            Shape::Stone { centre, colour, .. } | Shape::Disc { centre, colour, .. } => {
                body.contains(centre).then_some(colour.a)
            }
            _ => None,
        };
        self.scene.shapes.iter().filter_map(opacity).collect()
    }
}

pub fn start(arguments: &str) -> (Driver, tempfile::TempDir) {
    let home = tempfile::tempdir().unwrap();
    (Driver::new(home.path(), arguments), home)
}
