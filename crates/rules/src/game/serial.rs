//! Serde for a game, which is read by playing it.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Action, Game};
use crate::board::{Board, Setup};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game")]
struct GameFields {
    setup: Setup,
    played: Vec<Action>,
    undone: Vec<Action>,
}

/// As its `setup`, the actions `played` and those `undone`.
impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = GameFields {
            setup: self.board().setup(),
            played: self.played().to_vec(),
            undone: self.undone().to_vec(),
        };
        fields.serialize(serializer)
    }
}

/// The setup is checked and every action is played, so an illegal one is an error.
impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
        let fields = GameFields::deserialize(deserializer)?;
        let mut game = Game::from(Board::from_setup(&fields.setup).map_err(D::Error::custom)?);
        for (number, &action) in (1..).zip(fields.played.iter().chain(&fields.undone)) {
            let refusal = |cause| D::Error::custom(format_args!("action {number}: {cause}"));
            game.act(action).map_err(refusal)?;
        }
        game.seek(fields.played.len());
        Ok(game)
    }
}
