//! `table`: counts with a row for each size, or a row for each disc of one solution.

use std::collections::BTreeSet;

use hanoi_engine::{MAX_DISCS, Variant};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{counts, say, way};
use crate::source::yaml;
use crate::widgets::{Context, Fault, Widget};

/// Longer numbers may break once, or the table would not fit a phone.
const LONGEST_UNBROKEN: usize = 15;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Table {
    discs: Option<Sizes>,
    columns: Option<Vec<String>>,
    #[serde(default)]
    rows: Rows,
    #[serde(default)]
    caption: String,
}

#[derive(Deserialize, Default)]
#[serde(rename_all = "kebab-case")]
enum Rows {
    #[default]
    EachSize,
    EachDisc,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "`discs` is a number, a range such as `3-15`, or a list such as `[3, 10, 64]`")]
enum Sizes {
    One(u8),
    Range(String),
    List(Vec<u8>),
}

#[derive(Clone, Copy)]
enum Column {
    Moves(Variant),
    Time,
    Recurrence,
    FirstMove,
    Positions,
    Edges,
}

/// Each name is also the key of a heading in the strings. Every other variant has a column under its own name.
const COLUMNS: [(&str, Column); 6] = [
    ("moves", Column::Moves(Variant::Classic)),
    ("time", Column::Time),
    ("recurrence", Column::Recurrence),
    ("first-move", Column::FirstMove),
    ("positions", Column::Positions),
    ("edges", Column::Edges),
];

impl Widget for Table {
    const NAME: &str = "table";

    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        let sizes = match (&self.discs, context.page.discs) {
            (Some(sizes), _) => sizes.expand().map_err(|fault| fault.key("discs"))?,
            (None, Some(discs)) => vec![discs],
            (None, None) => return Err(Fault::new("this table has no sizes").help("add them, as in `discs: 3-15`")),
        };
        match (&self.rows, &sizes[..], &self.columns) {
            (Rows::EachSize, ..) => self.each_size(&sizes, context),
            (Rows::EachDisc, &[discs], None) => self.each_disc(discs, context),
            (Rows::EachDisc, ..) => Err(Fault::new("`rows: each-disc` is about one size, and has its own columns")
                .key("rows")
                .help("give one number, as in `discs: 5`, and no `columns`")),
        }
    }
}

impl Table {
    fn each_size(&self, sizes: &[u8], context: &Context) -> Result<String, Fault> {
        let columns = self.columns().map_err(|fault| fault.key("columns"))?;
        let compares_games =
            columns.iter().any(|(_, column)| matches!(column, Column::Moves(game) if *game != Variant::Classic));
        // Solution pages exist only for the classic game.
        let is_linked = !compares_games && columns.iter().any(|(name, _)| *name == "moves");
        let row = |&discs: &u8| -> Result<Value, Fault> {
            let cells = columns.iter().map(|(_, column)| Ok(pieces(&column.cell(discs, context)?)));
            let cells = cells.collect::<Result<Vec<_>, Fault>>().map_err(|fault| fault.key("discs"))?;
            let solution = context.language.pages.get(&format!("solution-{discs}")).filter(|_| is_linked);
            Ok(json!({ "discs": discs, "href": solution.map(|page| context.href(&page.address)), "cells": cells }))
        };
        let rows = sizes.iter().map(row).collect::<Result<Vec<_>, _>>()?;
        let heading = |&(name, column): &(&str, Column)| match column {
            Column::Moves(game) if compares_games => say(context, &format!("variants.{game}"), &[]),
            _ => say(context, &format!("table.{}", name.replace('-', "_")), &[]),
        };
        let headings: Vec<_> = columns.iter().map(heading).collect();
        context.render("table", &json!({ "headings": headings, "rows": rows, "caption": self.caption }))
    }

    fn each_disc(&self, discs: u8, context: &Context) -> Result<String, Fault> {
        let solution = counts::solution(discs)?;
        let row = |disc: u8| {
            let (moves, first) = (solution.moves_of(disc), solution.first_move_of(disc));
            let percent = (100 * u128::from(moves)).div_ceil(solution.moves_of(1).into()) as u64;
            json!({ "disc": disc, "moves": moves, "percent": percent, "first": first })
        };
        let rows: Vec<_> = (1..=discs).map(row).collect();
        context.render("disc-table", &json!({ "rows": rows, "total": solution.len(), "caption": self.caption }))
    }

    fn columns(&self) -> Result<Vec<(&'static str, Column)>, Fault> {
        let Some(names) = &self.columns else { return Ok(COLUMNS[..1].to_vec()) };
        if names.is_empty() || names.iter().collect::<BTreeSet<_>>().len() < names.len() {
            return Err(Fault::new("`columns` needs at least one name, and none twice"));
        }
        let games = Variant::ALL.iter().filter(|game| **game != Variant::Classic);
        let all: Vec<_> = COLUMNS.into_iter().chain(games.map(|&game| (game.name(), Column::Moves(game)))).collect();
        let known: Vec<_> = all.iter().map(|(name, _)| *name).collect();
        let column = |typed: &String| {
            all.iter().copied().find(|(name, _)| name == typed).ok_or_else(|| {
                let all = format!("use any of: {}", known.join(", "));
                Fault::new(format!("unknown column `{typed}`")).suggest(typed, known.iter().copied(), all)
            })
        };
        names.iter().map(column).collect()
    }
}

impl Sizes {
    /// In rising order, each once.
    fn expand(&self) -> Result<Vec<u8>, Fault> {
        let sizes: BTreeSet<u8> = match self {
            Self::One(discs) => [*discs].into(),
            Self::List(sizes) => sizes.iter().copied().collect(),
            Self::Range(text) => {
                let range = yaml::range(text).filter(|range| *range.end() <= usize::from(MAX_DISCS));
                range.into_iter().flatten().map(|discs| discs as u8).collect()
            }
        };
        if sizes.is_empty() || sizes.iter().any(|discs| !(1..=MAX_DISCS).contains(discs)) {
            let fault = Fault::new(format!("a table's sizes go from 1 to {MAX_DISCS}"));
            return Err(fault.help("write a range such as `3-15`, or a list such as `[3, 10, 64]`"));
        }
        Ok(sizes.into_iter().collect())
    }
}

impl Column {
    fn cell(self, discs: u8, context: &Context) -> Result<String, Fault> {
        let strings = context.strings();
        let moves = |variant, discs| counts::moves(variant, discs).map(|moves| strings.number(moves.into()));
        Ok(match self {
            Self::Moves(variant) if variant.is_minimum_proved(discs) => moves(variant, discs)?,
            Self::Moves(variant) => format!("≤\u{a0}{}", moves(variant, discs)?),
            Self::Time => strings.duration(counts::time(Variant::Classic, discs)?),
            Self::Recurrence => {
                format!("2 × {} + 1 = {}", moves(Variant::Classic, discs - 1)?, moves(Variant::Classic, discs)?)
            }
            Self::FirstMove => counts::solution(discs)?.move_at(1).map(way).unwrap_or_default(),
            Self::Positions => strings.number(counts::positions(Variant::Classic, discs)?.into()),
            Self::Edges => strings.number(counts::edges(discs)?.into()),
        })
    }
}

/// `text` whole or, if it is a very long number, cut after the separator nearest its middle.
fn pieces(text: &str) -> Vec<String> {
    let is_long = text.len() > LONGEST_UNBROKEN && !text.contains(char::is_alphabetic) && !text.contains(' ');
    let cuts = text.match_indices(|c: char| !c.is_ascii_digit()).map(|(index, separator)| index + separator.len());
    match cuts.min_by_key(|cut| cut.abs_diff(text.len() / 2)).filter(|_| is_long) {
        Some(cut) => vec![text[..cut].to_owned(), text[cut..].to_owned()],
        None => vec![text.to_owned()],
    }
}
