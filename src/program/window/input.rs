//! Turns winit's input events into the app's.

use winit::{
    event::{self, Ime, KeyEvent, MouseScrollDelta, WindowEvent},
    keyboard::{self, KeyCode, ModifiersState, NamedKey, PhysicalKey},
};

use crate::{
    app::{Event, Key, KeyAction, Keystroke, Modifiers, MouseButton, Touch, TouchPhase},
    scene::Pixel,
};

/// How far a touchpad scrolls for one notch of a wheel, in logical pixels.
const NOTCH: f64 = 40.0;

/// The text that a key or an input method wrote, unless it is part of a shortcut.
pub fn typed(event: &WindowEvent, modifiers: ModifiersState) -> Option<Event> {
    if let WindowEvent::Ime(Ime::Commit(text)) = event {
        return Some(Event::Typed(text.clone()));
    }
    let WindowEvent::KeyboardInput { event, is_synthetic: false, .. } = event else { return None };
    // Windows has AltGr as Ctrl and Alt together.
    let is_shortcut = modifiers.super_key() || (modifiers.control_key() && !modifiers.alt_key());
    let text = event.text.as_ref().filter(|_| event.state.is_pressed() && !is_shortcut)?;
    Some(Event::Typed(text.to_string()))
}

pub fn translate(event: &WindowEvent, scale: f64) -> Option<Event> {
    Some(match *event {
        WindowEvent::CloseRequested => Event::Close,
        WindowEvent::Occluded(hidden) => Event::Hidden(hidden),
        WindowEvent::Focused(false) => Event::Unfocused,
        WindowEvent::CursorMoved { position, .. } => {
            Event::PointerMoved(Pixel::new(position.x, position.y))
        }
        WindowEvent::CursorLeft { .. } => Event::PointerLeft,
        WindowEvent::MouseInput { state, button, .. } => {
            let button = match button {
                event::MouseButton::Left => MouseButton::Left,
                event::MouseButton::Middle => MouseButton::Middle,
                event::MouseButton::Right => MouseButton::Right,
                _ => return None,
            };
            if state.is_pressed() { Event::Pressed(button) } else { Event::Released(button) }
        }
        WindowEvent::Touch(event::Touch { id, phase, location, .. }) => Event::Touch(Touch {
            finger: id,
            phase: match phase {
                event::TouchPhase::Started => TouchPhase::Down,
                event::TouchPhase::Moved => TouchPhase::Moved,
                event::TouchPhase::Ended => TouchPhase::Up,
                event::TouchPhase::Cancelled => TouchPhase::Cancelled,
            },
            at: Pixel::new(location.x, location.y),
        }),
        WindowEvent::MouseWheel { delta, .. } => Event::Wheel(match delta {
            MouseScrollDelta::LineDelta(_, lines) => lines.into(),
            MouseScrollDelta::PixelDelta(moved) => moved.y / (NOTCH * scale),
        }),
        WindowEvent::PinchGesture { delta, .. } => Event::Pinch(1.0 + delta),
        WindowEvent::ModifiersChanged(modifiers) => {
            let state = modifiers.state();
            let ctrl =
                if cfg!(target_os = "macos") { state.super_key() } else { state.control_key() };
            Event::Modifiers(Modifiers { ctrl, shift: state.shift_key(), alt: state.alt_key() })
        }
        // A synthetic press is a key that was already down when the window got the keyboard.
        WindowEvent::KeyboardInput { ref event, is_synthetic: false, .. } => key_event(event)?,
        _ => return None,
    })
}

fn key_event(event: &KeyEvent) -> Option<Event> {
    let (key, place) = (meaning(&event.logical_key), place(event.physical_key));
    let action = match (event.state.is_pressed(), event.repeat) {
        (true, false) => KeyAction::Press,
        (true, true) => KeyAction::Repeat,
        (false, _) => KeyAction::Release,
    };
    Some(Event::Key(Keystroke { key: key.or(place)?, place: place.or(key)? }, action))
}

fn meaning(key: &keyboard::Key) -> Option<Key> {
    use NamedKey::{F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12};
    let named = match key {
        keyboard::Key::Character(text) => return text.to_lowercase().chars().next().map(Key::Char),
        // Without a meaning of its own it would pass for the letter that has its place.
        keyboard::Key::Dead(accent) => return Some(Key::Char(accent.unwrap_or('´'))),
        keyboard::Key::Named(named) => named,
        _ => return None,
    };
    Some(match named {
        NamedKey::Space => Key::Char(' '),
        NamedKey::Enter => Key::Enter,
        NamedKey::Escape => Key::Escape,
        NamedKey::Tab => Key::Tab,
        NamedKey::ArrowUp => Key::Up,
        NamedKey::ArrowDown => Key::Down,
        NamedKey::ArrowLeft => Key::Left,
        NamedKey::ArrowRight => Key::Right,
        NamedKey::Backspace => Key::Backspace,
        NamedKey::Delete => Key::Delete,
        NamedKey::Home => Key::Home,
        NamedKey::End => Key::End,
        NamedKey::PageUp => Key::PageUp,
        NamedKey::PageDown => Key::PageDown,
        _ => {
            let functions = [F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12];
            Key::Function((1..).zip(functions).find(|(_, function)| function == named)?.0)
        }
    })
}

/// The letter or digit that has this place in the US layout.
fn place(key: PhysicalKey) -> Option<Key> {
    use KeyCode::*;
    const PLACES: [KeyCode; 36] = [
        Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, KeyA, KeyB,
        KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO, KeyP, KeyQ,
        KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ];
    let digit = PLACES.iter().position(|&code| key == code)?;
    char::from_digit(digit as u32, 36).map(Key::Char)
}
