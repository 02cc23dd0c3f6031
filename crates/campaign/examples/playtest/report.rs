//! Many games in a few figures: a row of a Markdown table.

use std::fmt;

use crate::trial::Trial;

pub(crate) struct Report {
    pub(crate) name: String,
    pub(crate) trials: Vec<Trial>,
}

impl Report {
    pub(crate) const HEADING: &str = "\
        |                        | Games |  Won | Seconds | Hits |  Score | Top quarter | Caroms | Shots | On target |\n\
        |------------------------|------:|-----:|--------:|-----:|-------:|------------:|-------:|------:|----------:|";

    pub(crate) fn new(name: &str, trials: Vec<Trial>) -> Self {
        Self { name: name.to_owned(), trials }
    }

    pub(crate) fn percent_won(&self) -> f32 {
        100.0 * self.mean(|trial| trial.won.into())
    }

    /// The median length of a win.
    pub(crate) fn seconds(&self) -> f32 {
        self.quantile(0.5, |trial| trial.seconds)
    }

    /// The mean over all games.
    pub(crate) fn hits(&self) -> f32 {
        self.mean(|trial| trial.hits as f32)
    }

    /// The median score of a win.
    pub(crate) fn score(&self) -> f32 {
        self.quantile(0.5, |trial| trial.score as f32)
    }

    pub(crate) fn mean(&self, of: fn(&Trial) -> f32) -> f32 {
        self.trials.iter().map(of).sum::<f32>() / self.trials.len().max(1) as f32
    }

    /// Over the wins or, if there are none, over all games.
    fn quantile(&self, share: f32, of: fn(&Trial) -> f32) -> f32 {
        let any_won = self.trials.iter().any(|trial| trial.won);
        let mut values: Vec<f32> = self.trials.iter().filter(|trial| trial.won == any_won).map(of).collect();
        values.sort_by(f32::total_cmp);
        values.get((values.len() as f32 * share) as usize).copied().unwrap_or(0.0)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shots = self.mean(|trial| trial.shots as f32);
        let on_target = 100.0 * self.mean(|trial| trial.shots_on_target as f32) / shots;
        let on_target = if shots > 0.0 { format!("{on_target:.0}%") } else { String::new() };
        write!(
            formatter,
            "| {:<22} | {:>5} | {:>3.0}% | {:>7.0} | {:>4.1} | {:>6.0} | {:>11.0} | {:>6.1} | {shots:>5.1} | {on_target:>9} |",
            self.name,
            self.trials.len(),
            self.percent_won(),
            self.seconds(),
            self.hits(),
            self.score(),
            self.quantile(0.75, |trial| trial.score as f32),
            self.mean(|trial| trial.caroms as f32),
        )
    }
}
