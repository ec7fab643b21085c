//! What both front ends say about a game in progress.

use rules::{Action, Opening, Outcome, Stage, Stone, Victory};

use super::Session;
use crate::session::wording::result;

impl Session {
    /// `You`, `Player 2` or `Computer (level 3)`.
    pub fn player_name(&self, stone: Stone) -> String {
        let (options, seat) = (self.options(), self.seat_of(stone));
        let name = options.mode.seat_name(seat);
        match options.level.number() {
            _ if options.mode.is_human(seat) => name.to_owned(),
            _ if let Some(guest) = self.guest_in(seat) => guest,
            Some(number) => format!("{name} (level {number})"),
            None => format!("{name} ({})", options.level),
        }
    }

    /// `Black wins` or `Draw`, once the game is over.
    pub fn result_text(&self) -> Option<String> {
        Some(result(self.options().rules, self.game().outcome()?))
    }

    /// How the game ended: `White resigns`, `5 in a row` and so on.
    pub fn ending_text(&self) -> Option<String> {
        let loser = |winner: Stone| self.options().rules.name_of(winner.opponent());
        Some(match self.game().outcome()? {
            Outcome::Draw if self.game().board().empty_count() > 0 => {
                "Both sides passed".to_owned()
            }
            Outcome::Win(_, Victory::Foul) => "Black played a forbidden point".to_owned(),
            Outcome::Draw => "The board is full".to_owned(),
            Outcome::Win(winner, Victory::Resignation) => format!("{} resigns", loser(winner)),
            Outcome::Win(winner, Victory::Time) => format!("{} ran out of time", loser(winner)),
            Outcome::Win(..) => format!("{} in a row", self.game().board().winning_line().len()),
        })
    }

    /// What the opening rule asks of the person who acts next.
    pub fn guidance(&self) -> Option<String> {
        self.check_turn().ok()?;
        let (game, rules) = (self.game(), self.options().rules);
        let (stones, colour) =
            (game.board().moves().len(), rules.name_of(game.board().turn()).to_lowercase());
        let is_pro = matches!(rules.opening(), Opening::Pro | Opening::LongPro);
        let step = match game.stage() {
            Stage::Proposal => format!(
                "place stone {} of 3, a {colour} one. Keep it even: your opponent picks a colour",
                stones + 1
            ),
            Stage::FirstChoice => {
                "take Black, take White and move, or add two stones and let your opponent pick"
                    .to_owned()
            }
            Stage::Extension => format!(
                "place stone {} of 5, a {colour} one. Then your opponent picks a colour",
                stones + 1
            ),
            Stage::LastChoice => "take Black, or take White and move".to_owned(),
            // The board says what it would refuse, in its own words.
            _ if is_pro && stones <= 2 => {
                let mut near = rules.points().filter(|point| {
                    point.distance(rules.centre()) == 1 && game.board().stone_at(*point).is_none()
                });
                game.board().check(near.next()?).err()?.to_string()
            }
            _ => return None,
        };
        Some(format!("{}: {step}.", rules.opening().title()))
    }

    /// `You take Black` and the like, for an `Event::Chose`.
    pub fn choice_text(&self, seat: usize, choice: Action) -> String {
        let name = self.guest_in(seat).unwrap_or(self.options().mode.seat_name(seat).to_owned());
        let s = if name == "You" { "" } else { "s" };
        match choice {
            Action::Take(stone) => {
                format!("{name} take{s} {}", self.options().rules.name_of(stone))
            }
            _ => format!("{name} add{s} two stones"),
        }
    }

    /// `You: 2, Computer: 1, draws: 0`.
    pub fn score_text(&self) -> String {
        let (tally, mode) = (self.tally(), self.options().mode);
        let [first, second] =
            [0, 1].map(|seat| format!("{}: {}", mode.seat_name(seat), tally.wins[seat]));
        format!("{first}, {second}, draws: {}", tally.draws)
    }

    /// The coach's warning, if it has one.
    pub fn offer_text(&self) -> Option<String> {
        Some(format!("Careful! {} Take it back?", self.offer()?.refutation()?))
    }
}
