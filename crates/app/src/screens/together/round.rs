//! Who won a round of Versus, and how the match stands.

use plinkton_text as words;
use sim_core::{Contest, Player, World};

use super::seats::skill_name;
use super::versus::title;
use crate::command::{Command, Reply};
use crate::input::{Hand, Intent};
use crate::play::Series;
use crate::screens::chrome::{self, Prompt};
use crate::screens::{OpenScreen, View, results};
use crate::ui::{Hush, Ink, Page, Token, Type, Widget};

/// Dashing and choosing share a button. At first, a press this soon after the round or the last press was meant for the round.
const GUARD_SECONDS: f32 = 0.45;
const LONGEST_GUARD: f32 = 3.0;

#[derive(Default)]
pub(crate) struct RoundResults {
    last_press: f32,
}

impl OpenScreen for RoundResults {
    fn lay_out(&self, view: &View, page: &mut Page) {
        let Some((run, contest)) = view.mode.run().and_then(|run| Some((run, run.show.world.contest()?)))
        else {
            return;
        };
        let world = &run.show.world;
        let series = run.series;
        let heights = [
            24.0,
            page.line(Type::SPACED),
            page.line(Type::HEADING) + 8.0,
            14.0,
            110.0,
            14.0,
            26.0,
            28.0,
            results::choices_height(page, run),
            24.0,
        ];
        let rest = chrome::footer(view, page, &[Prompt::Choose, Prompt::Back]);
        let panel = rest.inset(0.0, 10.0).within(page.roomy(660.0), heights.iter().sum());
        page.add(panel, Widget::Panel, "");
        let [_, over, heading, _, faces, _, wins, _, choices, _] = panel.inset(32.0, 0.0).rows(heights);

        let facts =
            [title(contest.game()).into(), view.say(&world.level().name), words::round_number(series.rounds)];
        page.text(over, facts.join(words::and()), Type::SPACED.centred());
        let (verdict, ink) = match contest.winner() {
            Some(side) if series.is_over() => {
                (words::wins_match(name(view, world, contest, side)), Ink::Seat(side))
            }
            Some(side) => (words::wins_round(name(view, world, contest, side)), Ink::Seat(side)),
            None => (words::draw().into(), Ink::Text),
        };
        page.text(heading, verdict, Type::HEADING.ink(ink).centred());

        let sides: Vec<_> =
            (0..series.wins.len()).filter(|&side| members(world, contest, side).count() > 0).collect();
        let columns = faces.grid(sides.len(), 1, 12.0).zip(wins.grid(sides.len(), 1, 12.0));
        for (&side, (faces, wins)) in sides.iter().zip(columns) {
            let count = members(world, contest, side).count();
            for (player, cell) in
                members(world, contest, side).zip(faces.narrowed(110.0 * count as f32).grid(count, 1, 4.0))
            {
                page.add(
                    cell,
                    Widget::Token(Token::Seat(player.seat())),
                    words::player_number(player.seat() + 1),
                );
            }
            let won = series.wins[side];
            let token = Token::Wins { side, won, needed: Series::WINS_NEEDED };
            page.add(wins.narrowed(100.0), Widget::Token(token), name(view, world, contest, side)).value =
                won.to_string().into();
        }
        let again = if series.is_over() { words::rematch() } else { words::next_round() };
        results::lay_out_choices(page, choices, &[(again, Command::Retry), results::way_out(run)], run);
    }

    fn follow(&mut self, intent: Intent, view: &View, _: &Page) -> Option<Reply> {
        let now = view.motion.since_entry;
        // It has been entered again.
        self.last_press = if now < self.last_press { 0.0 } else { self.last_press };
        match intent {
            Intent::Move(_) if now < GUARD_SECONDS => Some(Reply::Nothing),
            Intent::Accept | Intent::Press if now < LONGEST_GUARD.min(self.last_press + GUARD_SECONDS) => {
                self.last_press = now;
                Some(Reply::Nothing)
            }
            Intent::Retry => Some(Reply::Choose(Command::Retry)),
            _ => None,
        }
    }

    fn choose(&mut self, command: Command, view: &View, _: &Page) -> Option<Reply> {
        let run = view.mode.run().filter(|_| command == Command::Back)?;
        Some(Reply::Do(results::way_out(run).1))
    }

    fn hush(&self) -> Hush {
        Hush { dimming: 0.42, clearing: 0.0 }
    }
}

fn members<'a>(world: &'a World, contest: &'a Contest, side: usize) -> impl Iterator<Item = &'a Player> {
    world.present_players().filter(move |player| contest.game().side(player.seat()) == side)
}

fn name(view: &View, world: &World, contest: &Contest, side: usize) -> String {
    let mut numbers = members(world, contest, side).map(|player| player.seat() + 1);
    match (numbers.next(), numbers.next()) {
        (Some(first), Some(second)) => words::pair_of_players(first, second),
        (Some(first), _)
            if let Some(Hand::Bot(skill)) = view.party.hands(Some(contest.game()))[first - 1] =>
        {
            words::bot_of_skill(skill_name(skill))
        }
        (first, _) => words::player_number(first.unwrap_or(side + 1)),
    }
}
