//! Opens the window and runs its loop, which sleeps while nothing changes.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::{self, EventHandler, KeyCode, KeyMods, MouseButton};

use crate::app::{App, Effect, Input, Key};
use crate::render::{self, Renderer};
use crate::scene::{Typeface, Viewport};
use crate::sound::Speaker;
use crate::trace::Trace;
use crate::view;

const CLASS: &str = "inarow";
/// The window may not be mapped when its first frames are drawn.
const SETTLING: Duration = Duration::from_millis(400);
/// For this long after an input, the loop polls at the rate of an animation.
const ATTENTIVE: Duration = Duration::from_millis(700);
const ANIMATION_FRAME: Duration = Duration::from_millis(12);

static IS_OPEN: AtomicBool = AtomicBool::new(false);

/// Runs until the window is closed. The error says why none could be opened.
pub fn run(app: App, started: Instant) -> Result<(), String> {
    // miniquad panics when it finds no display or no OpenGL.
    let report_panic = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if IS_OPEN.load(Ordering::Relaxed) {
            report_panic(panic);
        }
    }));
    // macroquad never drops its future, and the game must be dropped to be saved once more.
    let app = Rc::new(RefCell::new(Some(app)));
    let frames = run_frames(app.clone(), started);
    let result =
        panic::catch_unwind(AssertUnwindSafe(|| macroquad::Window::from_config(conf(), frames)));
    drop(app.take());
    match result {
        Ok(()) => Ok(()),
        Err(panic) if IS_OPEN.load(Ordering::Relaxed) => panic::resume_unwind(panic),
        Err(_) => Err("no display found, or it has no OpenGL; to play in the terminal, \
                       run `inarow` (`cargo run -p cli`)."
            .to_owned()),
    }
}

fn conf() -> Conf {
    let platform = miniquad::conf::Platform {
        blocking_event_loop: true,
        linux_wm_class: CLASS,
        ..Default::default()
    };
    Conf {
        miniquad_conf: miniquad::conf::Conf {
            window_title: "inarow".to_owned(),
            window_width: 1100,
            window_height: 740,
            high_dpi: true,
            icon: Some(render::icon()),
            platform,
            ..Default::default()
        },
        update_on: Some(UpdateTrigger {
            key_down: true,
            mouse_down: true,
            mouse_up: false,
            mouse_motion: true,
            mouse_wheel: true,
            specific_key: None,
            touch: true,
        }),
        ..Default::default()
    }
}

async fn run_frames(shared: Rc<RefCell<Option<App>>>, started: Instant) {
    let (typeface, mut renderer) = (Typeface::new(), Renderer::new());
    IS_OPEN.store(true, Ordering::Relaxed);
    #[cfg(target_os = "linux")]
    let waker = crate::waker::Waker::start(CLASS);
    let mut speaker = Speaker::new().await;
    let mut trace = Trace::from_environment(started);
    let subscriber = register_input_subscriber();
    let (opened, mut last_input) = (Instant::now(), Instant::now());
    while let Some(mut app) = shared.take() {
        let frame_began = Instant::now();
        let mut inputs = Inputs(Vec::new());
        repeat_all_miniquad_input(&mut inputs, subscriber);
        if !inputs.0.is_empty() {
            last_input = frame_began;
        }
        let viewport =
            Viewport::new(miniquad::window::screen_size().into(), miniquad::window::dpi_scale());
        let scene = app.frame(frame_began, inputs.0, |app| view::build(app, viewport, &typeface));
        renderer.draw(&scene, &typeface);
        for effect in app.take_effects() {
            match effect {
                Effect::Sound(sound) => speaker.play(sound),
                Effect::Copy(text) => miniquad::window::clipboard_set(&text),
                Effect::Paste => app.paste(&miniquad::window::clipboard_get().unwrap_or_default()),
                Effect::Browse => {
                    let asked = Instant::now();
                    let path = rfd::FileDialog::new().pick_file();
                    app.browsed(path, asked.elapsed() > SETTLING);
                }
                Effect::Quit => miniquad::window::order_quit(),
            }
            miniquad::window::schedule_update();
        }
        trace.frame(frame_began, &app, &scene);

        let is_lively = app.is_animating() || opened.elapsed() < SETTLING;
        let pause = if is_lively { Some(ANIMATION_FRAME) } else { app.poll_interval() };
        shared.replace(Some(app));
        if pause.is_some() {
            // Only this thread may wake the loop, so it polls while anything is going on.
            miniquad::window::schedule_update();
        }
        #[cfg(target_os = "linux")]
        if pause.is_none() {
            waker.note_sleep();
        }
        macroquad::window::next_frame().await;
        let pause = pause
            .map(|pause| if last_input.elapsed() < ATTENTIVE { ANIMATION_FRAME } else { pause });
        std::thread::sleep(pause.unwrap_or_default().saturating_sub(frame_began.elapsed()));
    }
}

/// The events of one frame, in the order in which they came.
struct Inputs(Vec<Input>);

impl EventHandler for Inputs {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.0.push(Input::Point(vec2(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.0.push(Input::Click(Vec2::new(x, y)));
        }
    }

    fn mouse_wheel_event(&mut self, _: f32, up: f32) {
        if up != 0.0 {
            self.0.push(Input::Scroll(-up.signum() as isize));
        }
    }

    fn char_event(&mut self, letter: char, modifiers: KeyMods, _: bool) {
        // Some systems report other keys as letters of the private use area.
        let is_typed =
            !letter.is_control() && letter != ' ' && !('\u{e000}'..='\u{f8ff}').contains(&letter);
        if is_typed && !is_command(modifiers) {
            self.0.push(Input::Key(Key::Letter(letter)));
        }
    }

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, _: bool) {
        let key = match code {
            KeyCode::Z if is_command(modifiers) && modifiers.shift => Key::Control('y'),
            KeyCode::C if is_command(modifiers) => Key::Control('c'),
            KeyCode::O if is_command(modifiers) => Key::Control('o'),
            KeyCode::Q if is_command(modifiers) => Key::Control('q'),
            KeyCode::S if is_command(modifiers) => Key::Control('s'),
            KeyCode::U if is_command(modifiers) => Key::Control('u'),
            KeyCode::Key1 if is_command(modifiers) => Key::Control('1'),
            KeyCode::Key2 if is_command(modifiers) => Key::Control('2'),
            KeyCode::Key3 if is_command(modifiers) => Key::Control('3'),
            KeyCode::V if is_command(modifiers) => Key::Control('v'),
            KeyCode::Y if is_command(modifiers) => Key::Control('y'),
            KeyCode::Z if is_command(modifiers) => Key::Control('z'),
            KeyCode::Tab if modifiers.shift => Key::BackTab,
            KeyCode::Tab => Key::Tab,
            KeyCode::Left => Key::Arrow(-1, 0),
            KeyCode::Right => Key::Arrow(1, 0),
            KeyCode::Up => Key::Arrow(0, 1),
            KeyCode::Down => Key::Arrow(0, -1),
            KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
            KeyCode::Space => Key::Space,
            KeyCode::Backspace => Key::Backspace,
            KeyCode::Delete => Key::Delete,
            KeyCode::Escape => Key::Escape,
            KeyCode::Home => Key::Home,
            KeyCode::End => Key::End,
            KeyCode::PageUp => Key::Page(-1),
            KeyCode::PageDown => Key::Page(1),
            KeyCode::F1 => Key::Letter('?'),
            _ => return,
        };
        self.0.push(Input::Key(key));
    }
}

/// Control, or Command on a Mac. With Alt it is AltGr, which types.
fn is_command(modifiers: KeyMods) -> bool {
    (modifiers.ctrl || modifiers.logo) && !modifiers.alt
}
