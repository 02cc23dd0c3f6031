//! A boss's name and health, at the head of the row of goals.

use glam::Vec2;
use plinkton_text::Number;
use render_api::{Align, Anchor, Color, Sprite, TextStyle};

use super::Hud;
use super::text::line;
use crate::fight::Fight;
use crate::palette::{light, pale};

/// The room that it takes in the row.
pub(super) const WIDTH: f32 = 470.0;
const EMBLEM: f32 = 22.0;
/// Where the bar begins and ends.
const BAR: [f32; 2] = [54.0, WIDTH - 24.0];
const BAR_HEIGHT: f32 = 11.0;
/// With more health than this, the bar is not cut into blows.
const MOST_CELLS: u64 = 24;
const FILL_SECONDS: f32 = 0.8;

/// `left` is the middle of its left end.
pub(super) fn draw(hud: &mut Hud, fight: &Fight, left: Vec2, scale: f32) {
    let boss = fight.boss;
    let colors = hud.drawing.colors;
    let place = |x: f32, y: f32| left + Vec2::new(x, y) * scale;
    let pop = hud.drawing.pop(fight.wounded, 0.35);
    draw_emblem(hud, place(EMBLEM - 2.0, 0.0), EMBLEM * scale * (1.0 + 0.2 * pop), !fight.is_won);

    let style = |size: f32, color| TextStyle::new(size * scale, color).anchor(Anchor::Middle);
    let count = line(format_args!("{} / {}", Number(boss.health), Number(boss.full_health)));
    let taken = hud.text(&count, place(BAR[1], -10.0), style(17.0, colors.muted).align(Align::Right)).x;
    let title = fight.group(hud.drawing.world).boss.as_deref().unwrap_or_default();
    let title = hud.drawing.look.phrasebook.say(title);
    let title_style = style(22.0, colors.text).tracking(0.03);
    let title = line(title).within((BAR[1] - BAR[0] - 14.0) * scale - taken, hud, title_style);
    hud.text(&title, place(BAR[0], -11.0), title_style);

    let filled = 1.0 - hud.drawing.pop(fight.began, FILL_SECONDS);
    let health = fight.share() * boss.full_health.max(1) as f32 * filled;
    // What the last blow took stays pale for a moment.
    let before = fight.trail * boss.full_health as f32;
    let cells = if boss.full_health <= MOST_CELLS { boss.full_health.max(1) } else { 1 };
    let worth = boss.full_health.max(1) as f32 / cells as f32;
    let gap = 3.0;
    let pitch = (BAR[1] - BAR[0] + gap) / cells as f32;
    let red = colors.threat[0];
    for cell in 0..cells {
        let up_to = |health: f32| {
            let half = Vec2::new((pitch - gap) * (health / worth - cell as f32).min(1.0), BAR_HEIGHT) / 2.0;
            let middle = place(BAR[0] + pitch * cell as f32 + half.x, 13.0);
            (half.x > 0.0).then(|| Sprite::rounded_box(middle, half * scale, half.x.min(3.0) * scale))
        };
        let coats = [
            up_to(f32::MAX).map(|socket| socket.fill(red.fade(0.1)).rim(red.fade(0.4), 1.0)),
            up_to(before).filter(|_| before > health).map(|lost| lost.fill(pale(colors.gold, 0.6))),
            up_to(health).map(|bar| bar.fill(red).rim(pale(red, 0.45), 1.2).glow(light(red, 0.3), 7.0)),
        ];
        coats.into_iter().flatten().for_each(|coat| hud.put(coat));
    }
}

/// An eye in a crown of thorns, which closes when the boss is beaten.
fn draw_emblem(hud: &mut Hud, at: Vec2, radius: f32, is_awake: bool) {
    let colors = hud.drawing.colors;
    let color = if is_awake { colors.threat[0] } else { colors.gold };
    let thorns = Sprite::star(at, radius, 10, 0.7).angle(hud.drawing.seconds * 0.15);
    hud.put(thorns.fill(color.mix(colors.panel, 0.6)).rim(color, 1.6).glow(light(color, 0.35), 8.0));
    let open = if is_awake { 0.62 } else { 0.12 };
    hud.put(Sprite::circle(at, radius * 0.5).squash(Vec2::new(1.0, open)).fill(Color::WHITE));
    if is_awake {
        hud.put(Sprite::circle(at, radius * 0.3).squash(Vec2::new(0.45, 1.0)).fill(colors.panel));
    }
}
