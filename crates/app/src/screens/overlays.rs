//! Messages, which lie over whatever screen is shown.

use glam::vec2;
use plinkton_text as words;

use super::chrome::{FOOTER_HEIGHT, MARGIN};
use crate::Screen;
use crate::menu::Menu;
use crate::messages::Messages;
use crate::ui::{Area, Icon, Ink, Page, Painter, Type, Widget};

const PADDING: f32 = 18.0;

pub(crate) fn draw_messages(messages: &Messages, menu: &Menu, painter: &mut Painter<'_>) {
    let screen = &menu.page;
    let bottom = match menu.screen() {
        Screen::Play => MARGIN,
        // Above the timeline.
        Screen::Editor => screen.roomy(190.0),
        Screen::Replay => FOOTER_HEIGHT + screen.roomy(if screen.is_narrow() { 150.0 } else { 104.0 }),
        _ => FOOTER_HEIGHT + 6.0,
    };
    let mut room = screen.canvas.inset(MARGIN, bottom);
    if let Some(errors) = messages.level_error_over(menu.screen()) {
        let mut page = screen.blank();
        let most = { room }.cut_bottom(room.size().y * 0.4).narrowed(screen.roomy(860.0));
        room.cut_bottom(level_error(&mut page, most, errors) + 8.0);
        painter.whole_page(&page, 1.0);
    }
    for toast in messages.toasts().rev() {
        let mut page = screen.blank();
        let kind = Type::BODY.scaled(0.85).centred();
        let most = vec2(room.size().x.min(page.roomy(760.0)) - 2.0 * PADDING, 4.0 * page.line(kind));
        let size = page.paragraph_size(most, &toast.text, kind);
        let plate = room.cut_bottom(size.y + 1.4 * PADDING).narrowed(size.x + 2.0 * PADDING);
        room.cut_bottom(8.0);
        page.add(plate, Widget::Panel, "");
        page.paragraph(Area::around(plate.centre(), most), toast.text.clone(), kind);
        painter.whole_page(&page, toast.opacity());
    }
}

/// Stands at the bottom of its room, clear of the HUD, and gives its height.
fn level_error(page: &mut Page, mut room: Area, errors: &str) -> f32 {
    let kind = Type::SMALL.ink(Ink::Text);
    let heading_height = page.line(Type::BODY) + 8.0;
    let most = room.size() - 2.0 * PADDING - vec2(0.0, heading_height);
    let panel = room.cut_bottom(page.paragraph_size(most, errors, kind).y + heading_height + 2.0 * PADDING);
    page.add(panel, Widget::Panel, "");
    let mut inner = panel.inset(PADDING, PADDING);
    let mut heading = inner.cut_top(heading_height - 8.0);
    page.icon(heading.cut_left(16.0), Icon::Cross, Ink::Bad);
    page.text(heading.inset(12.0, 0.0), words::level_broken(), Type::BODY.ink(Ink::Bad));
    inner.cut_top(8.0);
    page.paragraph(Area::around(inner.centre(), most), errors.to_owned(), kind);
    panel.size().y
}
