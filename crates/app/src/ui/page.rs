//! A screen's items, and finding controls among them.

use std::borrow::Cow;

use glam::{Vec2, vec2};
use render_api::Font;
use sim_core::Rect;

use super::{Area, Icon, Ink, Token, Type, Widget};
use crate::command::Command;
use crate::input::Direction;
use crate::{Element, Role};

const LEAST_CANVAS: Vec2 = vec2(640.0, 720.0);
/// Below this width, what would stand side by side is stacked or left out.
const NARROW: f32 = 900.0;

pub(crate) type Words = Cow<'static, str>;

pub(crate) struct Item {
    pub(super) area: Area,
    pub(super) widget: Widget,
    pub(super) label: Words,
    pub(crate) value: Words,
    pub(super) command: Option<Command>,
    /// Keys and gamepad pass it by, having a shorter way to do the same.
    pub(crate) is_pointer_only: bool,
    pub(super) drift: Drift,
}

/// How items are drawn that come and go by themselves, as a chapter of the map does while the view sinks.
#[derive(Clone, Copy, Default)]
pub(crate) struct Drift {
    /// How far below its place.
    pub(crate) offset: f32,
    /// Whether it is only passing, and so is neither a control nor an element.
    pub(crate) is_passing: bool,
    /// How far it has faded, from 0 to 1.
    pub(crate) faded: f32,
}

pub(crate) struct Page {
    pub(super) items: Vec<Item>,
    pub(super) font: Font,
    pub(crate) canvas: Area,
    /// Pixels to a unit.
    pub(crate) unit: f32,
    /// The player's text size, as a multiple of the usual.
    pub(crate) text_size: f32,
    /// The drift that items are given as they are added.
    pub(crate) drift: Drift,
    /// The control that has the focus until it is moved, if not the first.
    pub(crate) preferred: Option<Command>,
}

impl Page {
    pub(crate) fn new(font: &Font) -> Self {
        let items = Vec::new();
        let font = font.clone();
        let canvas = Area::default();
        Self { items, font, canvas, unit: 1.0, text_size: 1.0, drift: Drift::default(), preferred: None }
    }

    /// An empty page of the same size.
    pub(crate) fn blank(&self) -> Self {
        Self { canvas: self.canvas, unit: self.unit, text_size: self.text_size, ..Self::new(&self.font) }
    }

    pub(crate) fn clear(&mut self) {
        self.items.clear();
        self.preferred = None;
        self.drift = Drift::default();
    }

    /// Starts an empty page for a frame of this many pixels.
    pub(crate) fn begin(&mut self, pixels: Vec2, text_size: f32) {
        self.clear();
        self.unit = (pixels / LEAST_CANVAS).min_element();
        self.text_size = text_size;
        self.canvas = Area { min: Vec2::ZERO, max: pixels / self.unit };
    }

    pub(crate) fn is_narrow(&self) -> bool {
        self.canvas.size().x < NARROW
    }

    /// A length that holds text, and grows with it by half as much.
    pub(crate) fn roomy(&self, length: f32) -> f32 {
        length * (1.0 + self.text_size) / 2.0
    }

    pub(crate) fn add(&mut self, area: Area, widget: Widget, label: impl Into<Words>) -> &mut Item {
        let label = label.into();
        let value = Words::default();
        let drift = self.drift;
        self.items.push_mut(Item { area, widget, label, value, command: None, is_pointer_only: false, drift })
    }

    pub(crate) fn control(
        &mut self,
        area: Area,
        widget: Widget,
        label: impl Into<Words>,
        command: Command,
    ) -> &mut Item {
        let item = self.add(area, widget, label);
        item.command = (!item.drift.is_passing).then_some(command);
        item
    }

    pub(crate) fn button(&mut self, area: Area, label: &'static str, command: Command) {
        self.control(area, Widget::Button, label, command);
        self.text(area.inset(16.0, 2.0), label, Type::BODY.centred());
    }

    pub(crate) fn icon(&mut self, area: Area, icon: Icon, ink: Ink) {
        let side = area.size().min_element();
        self.add(area.within(side, side), Widget::Icon(icon, ink), "");
    }

    pub(crate) fn icon_button(
        &mut self,
        area: Area,
        icon: Icon,
        label: &'static str,
        command: Command,
    ) -> &mut Item {
        let index = self.items.len();
        let side = area.size().min_element();
        self.control(area.within(side, side), Widget::Button, label, command);
        self.icon(area.within(side * 0.4, side * 0.4), icon, Ink::Text);
        &mut self.items[index]
    }

    /// The smallest area that holds everything on the page.
    pub(crate) fn extent(&self) -> Area {
        let areas = self.items.iter().map(|item| item.area);
        areas.reduce(|a, b| Area { min: a.min.min(b.min), max: a.max.max(b.max) }).unwrap_or_default()
    }

    /// The areas of its demonstrations, in order.
    pub(crate) fn tanks(&self) -> impl Iterator<Item = Area> {
        self.items
            .iter()
            .filter(|item| matches!(item.widget, Widget::Token(Token::Tank(_))))
            .map(|item| item.area)
    }

    fn controls(&self) -> impl DoubleEndedIterator<Item = (&Item, Command)> + Clone {
        self.items.iter().filter_map(|item| Some((item, item.command?)))
    }

    fn focusable(&self) -> impl Iterator<Item = (&Item, Command)> + Clone {
        self.controls().filter(|(item, _)| !item.is_pointer_only)
    }

    pub(crate) fn can_focus(&self, command: Command) -> bool {
        self.focusable().any(|(_, own)| own == command)
    }

    pub(crate) fn first_choice(&self) -> Option<Command> {
        self.preferred.or_else(|| self.focusable().next().map(|(_, command)| command))
    }

    pub(crate) fn control_at(&self, pixel: Vec2) -> Option<Command> {
        self.controls().rfind(|(item, _)| item.area.contains(pixel / self.unit)).map(|(_, command)| command)
    }

    pub(crate) fn track(&self, command: Command) -> Option<Area> {
        let (row, _) = self.controls().find(|(_, own)| *own == command)?;
        let tracks = self.items.iter().filter(|item| matches!(item.widget, Widget::Slider(_)));
        tracks.map(|track| track.area).find(|track| row.area.contains(track.centre()))
    }

    pub(crate) fn is_slider(&self, command: Command) -> bool {
        self.track(command).is_some()
    }

    /// How far along a slider's track a pixel is: from 0 to 1 between its ends.
    pub(crate) fn slider_share(&self, command: Command, pixel: Vec2) -> Option<f32> {
        let track = self.track(command)?;
        let travel = track.inset(track.size().y / 2.0, 0.0);
        Some((pixel.x / self.unit - travel.min.x) / travel.size().x)
    }

    /// The nearest control in a direction: in the same row, or in the next. Past the last comes the first.
    pub(crate) fn neighbour(&self, from: Command, direction: Direction) -> Option<Command> {
        let here = self.focusable().find(|(_, own)| *own == from)?.0.area;
        let way = direction.vector();
        let round = self.canvas.size().element_sum();
        let is_in_row = |area: Area| area.min.y < here.centre().y && here.centre().y < area.max.y;
        let distance = |area: Area| {
            let offset = area.centre() - here.centre();
            offset.dot(way).rem_euclid(round) + offset.perp_dot(way).abs() / round
        };
        (self
            .focusable()
            .filter(|(item, own)| *own != from && is_in_row(item.area) != direction.is_vertical()))
        .min_by(|(a, _), (b, _)| distance(a.area).total_cmp(&distance(b.area)))
        .map(|(_, command)| command)
    }

    pub(crate) fn elements(&self, focus: Option<Command>) -> impl Iterator<Item = Element<'_>> {
        let is_staying =
            |item: &&Item| !matches!(item.widget, Widget::Panel | Widget::Shade) && !item.drift.is_passing;
        self.items.iter().filter(is_staying).map(move |item| Element {
            role: match item.widget {
                _ if item.command.is_some() => Role::Control,
                Widget::Text(_) => Role::Text,
                _ => Role::Picture,
            },
            label: &item.label,
            value: &item.value,
            area: Rect { min: item.area.min * self.unit, max: item.area.max * self.unit },
            focused: item.command.is_some() && item.command == focus,
        })
    }
}
