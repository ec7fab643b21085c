//! All that a reader can say of a file. Text from the file is cut short and made safe to print
//! by whoever makes the cause.

use std::fmt;

use crate::notation::MoveForm;
use crate::wording::{ToValue, Value, worded_enum};
use crate::{MoveError, ParseMoveError, ParsePointError, Point, Preset, RulesError, SetupError};

worded_enum! {
    /// What a [`Remark`](crate::Remark) says, apart from where.
    pub enum Cause, prefix "read-" {
        // Any format.
        EncodingGuessed { encoding: String } => "the text is not Unicode, and was read as {encoding}",
        BytesReplaced { encoding: String } => "bytes that are not {encoding} were replaced",
        SizeAssumed { side: usize } =>
            "the file does not give the size of the board; {side}x{side} was assumed",
        RuleChanged { first: Title, chosen: Title } =>
            "play goes on after the end of a game of {first}, so it was read as {chosen}",
        MoveAboveGame { text: String } => "\"{text}\" stands above the game, and was not played",
        BadRules { reason: RulesError } => "{reason}",
        BadSetup { reason: SetupError } => "setup: {reason}",
        IllegalMove { number: usize, reason: MoveError } => "move {number}: {reason}",
        IllegalSetUp { number: usize, reason: SetupError } => "move {number}: setup: {reason}",
        BadMove { number: usize, text: String, reason: Box<Cause> } =>
            "move {number} (\"{text}\"): {reason}",
        VariationLeftOut { fault: Box<Cause> } => "{fault}; that variation is left out",
        VariationsLeftOut { fault: Box<Cause>, others: usize } =>
            "{fault}; that and {others} more illegal variations are left out",
        RowOffBoard { row: usize, height: usize } =>
            "row {row} from the top is off a board of {height} rows",

        // Our JSON.
        Damaged { reason: Box<Cause> } => "the file is damaged: {reason}",
        BrokenJson { detail: String } => "{detail}",
        Empty => "it is empty",
        NotUtf8 => "it is not UTF-8",
        NoVersion => "it has no format version",
        CurrentMissing { number: usize } => "the current move {number} is missing",
        ParentLater { number: usize, parent: usize } =>
            "move {number} follows {parent}, which comes later",
        BothColours { point: Point } => "setup: {point} has both colours",
        UnknownValue { field: String, text: String } => "{field}: \"{text}\" is not understood",
        UnknownAction { number: usize, text: String } =>
            "move {number}: \"{text}\" is not understood",

        // SGF.
        UnknownProperty { name: String, value: String } => "{name}[{value}] is not understood",
        UnknownTurn { value: String } =>
            "PL[{value}] is not understood, so the moves or the stones say whose turn it is",
        MovesOutsideGame =>
            "moves outside a game's brackets were left out; a ) may have closed it too early",
        TextOutsideGames => "text outside the games is left out",
        Skipped { text: String } => "\"{text}\" is skipped",
        UnclosedValue => "a value has no closing ]",
        UnclosedGame { closing: String } => "the game has no closing {closing}",
        PassAssumed => "one side moves twice, so the other is taken to pass",

        // Piskvork.
        HeaderWithoutSize => "the header gives no size",
        MovesAfterText { text: String } => "\"{text}\" is not a move, yet moves follow",
        PairOffBoard { pair: String } => "{pair} is off the board",
        NotTimedMove { text: String } => "\"{text}\" is not a move; expected x,y,time",

        // RIF.
        BrokenXml { detail: String } => "broken XML: {detail}",

        // RenLib and its lists of games.
        HeaderCutShort => "the header is cut short",
        TreeEndsEarly => "the tree ends here, and the rest of the file is skipped",
        TreeCutShort => "the file ends before its tree does",
        CommentCutShort => "the file ends in the middle of a comment",
        UnknownByte { code: String } => "{code} is no point of the board",
        UnknownCode { number: usize, code: String } =>
            "move {number}: \"{code}\" is no point of the board",
        BrokenEntry => "this is not event=[black,white,result,moves,...]",
        LineSkipped => "this line is no game, and is skipped",

        // The binary `.pos` and Yixin's `.sav`.
        MovesCutShort { found: usize, stated: usize } =>
            "the file ends after {found} of its {stated} moves",
        MovesEndEarly => "the moves end here, and the rest of the file is skipped",
        NotRowAndColumn { text: String } => "\"{text}\" is not a row and a column",
        MovesMiscounted { stated: usize, found: usize } =>
            "the file says that it has {stated} moves, and has {found}",

        // Contest records.
        TextAfterGame => "the text after this game's closing }} is skipped",
        NotContestMove => "a move is like B(H,8)",
        SameSideAgain => "the same side has just moved",

        // ConnectX.
        ReplayDamaged { reason: Box<Cause> } => "the replay is damaged: {reason}",
        IllegalStep { number: usize } => "step {number} is no legal move",
        IllegalLastStep { number: usize } =>
            "step {number}, the last, is no legal move and is left out",

        // Diagrams.
        BrokenRow { text: String } => "\"{text}\" is not a row of ., X and O",
        MoveBesideDiagram { text: String } =>
            "\"{text}\" stands beside the diagram, and was not played",
        TextBesideDiagram => "the text beside the diagram is left out",
        UnevenRow { found: usize, first: usize } =>
            "this row has {found} points, and the first has {first}",
        TooFewRows => "too few rows follow each other here to be a board",
        TooManyRows { most: usize } => "a board has at most {most} rows",
        MissingRow => "a row is missing above this one",
        RowsRenamed =>
            "the diagram was read as it is drawn, and its bottom row is called row 1 here",
        BlackMarkGuessed { crosses: usize, rings: usize, mark: String } =>
            "with {crosses} X and {rings} O, {mark} was taken for the side that moves first",

        // Move text: its lines and games.
        LongLine => "the line is longer than any game",
        LongGame => "this is longer than any game",
        LongText => "a long text between the games is left out",
        MoveNotTitle { text: String } => "\"{text}\" was taken for a move, not a title",
        NameAssumed { text: String } => "\"{text}\" was taken for the name of the game after it",
        UnnumberedLine => "this line has no move numbers, and was read as a game of its own",
        LinesAreRounds => "the lines were read as the rounds of one game",
        LinesAreGames => "each line was read as a game of its own, but they could be one game",
        ExtraCells => "the row has more cells than the header",
        DecimalMoves => "a spreadsheet has made a decimal number of these moves; \
            give their column the format \"text\"",

        // Move text: what looks like a move and was not played.
        MoveInProse { text: String } => "\"{text}\" does not stand among moves, and was not played",
        MoveInRemark { text: String } => "\"{text}\" stands in a remark, and was not played",
        LooseNumber { text: String } =>
            "\"{text}\" is neither a point nor a move's number, and was not played",
        WordsAmongMoves { text: String } => "\"{text}\" is no move, and was not played",
        MoreNotPlayed => "from here on, more such text is kept as comments and not played",

        // Move text: moves, their numbers and their colours.
        NotPoint { reason: ParsePointError } => "{reason}",
        NotColumn { form: MoveForm } => "a move is {form}",
        Unplayable { reason: ParseMoveError } => "{reason}",
        MoveMissing { missing: usize, number: usize } =>
            "move {missing} is missing before the number {number}",
        NumberRepeated { number: usize, moves: usize } =>
            "the number {number} does not fit after {moves} moves",
        BlackOutOfTurn => "Black is named where White is to move",
        WhiteOutOfTurn => "White is named where Black is to move",
        ColoursMissing => "some moves have their colour named, and some do not",

        // Move text: what its digits stand for.
        PerhapsColumns { fault: Box<Cause> } =>
            "the format is unknown; if the digits are columns, {fault}",
        ColumnsFromZero => "there is a column 0, so columns were counted from 0",
        ColumnsFromOne => "columns were counted from 1, but could be from 0",
        LinesAreNumbered => "the first number of each line was taken to count the moves of one game",
        ScoreAssumed { text: String } => "\"{text}\" was taken for a score, and not played",
        OneCellPlayed { text: String } => "of the numbers in this row, only \"{text}\" was played; \
            a header can name the column \"moves\"",
        AllGroupsPlayed => "all the groups of digits were played as moves",
        PairsAssumed { meaning: PairMeaning } => "pairs of numbers were read as {meaning}",
        PairOffSize { meaning: PairMeaning, width: usize, height: usize } =>
            "as {meaning}, that is off a board of {width}x{height}",
        Unpaired => "the numbers of this game come in pairs",
    }
}

worded_enum! {
    /// A kind of [`Pairs`](crate::Pairs), as a remark describes it.
    pub enum PairMeaning, prefix "pairs-" {
        Offsets => "offsets from the centre",
        RowAndColumn => "a row and a column, from 1 at the bottom left",
        Protocol => "x and y, from 0 at the top left",
    }
}

/// A game that is shown by its title, where a [`Preset`] prints its keyword.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Title(pub Preset);

impl fmt::Display for Title {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.0.title())
    }
}

impl ToValue for Title {
    fn to_value(&self) -> Value {
        Value::Game(self.0)
    }
}

impl Cause {
    /// What is wrong with the move that has this number, from 1, and is written so.
    pub(in crate::file) fn bad_move(number: usize, text: &str, reason: Cause) -> Cause {
        Cause::BadMove { number, text: crate::notation::quote(text), reason: Box::new(reason) }
    }
}
