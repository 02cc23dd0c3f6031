//! Reads one pair of shapes a line from standard input, and prints how they overlap.
//!
//! ```text
//! {"a": {"circle": 2, "at": [0, 0]}, "b": {"polygon": [[-1, -1], [1, -1], [0, 1]], "at": [2, 0], "angle": 0.5}}
//! ```
//!
//! The angle is in radians. Each answer is `null`, `{"direction": [x, y], "depth": d}` or `{"error": "cause"}`.

use std::error::Error;
use std::io::{self, BufRead, Write};

use serde::Deserialize;
use serde_json::{Value, json};
use sim_core::{Pose, Shape, Vec2, collide};

#[derive(Deserialize)]
struct Pair {
    a: Body,
    b: Body,
}

#[derive(Deserialize)]
struct Body {
    circle: Option<f32>,
    polygon: Option<Vec<[f32; 2]>>,
    #[serde(default)]
    at: [f32; 2],
    #[serde(default)]
    angle: f64,
}

impl Body {
    fn build(&self) -> Result<(Shape, Pose), Box<dyn Error>> {
        let shape = match (self.circle, &self.polygon) {
            (Some(radius), None) => Shape::circle(radius)?,
            (None, Some(points)) => {
                Shape::polygon(&points.iter().copied().map(Vec2::from).collect::<Vec<_>>())?
            }
            _ => return Err("a shape needs either `circle` or `polygon`".into()),
        };
        let (sine, cosine) = libm::sincos(self.angle);
        Ok((shape, Pose::facing(self.at.into(), Vec2::new(cosine as f32, sine as f32))))
    }
}

fn answer(line: &str) -> Result<Value, Box<dyn Error>> {
    let pair: Pair = serde_json::from_str(line)?;
    let (a, a_pose) = pair.a.build()?;
    let (b, b_pose) = pair.b.build()?;
    Ok(match collide(&a, a_pose, &b, b_pose) {
        Some(contact) => json!({ "direction": contact.direction.to_array(), "depth": contact.depth }),
        None => Value::Null,
    })
}

fn main() -> io::Result<()> {
    let mut out = io::stdout().lock();
    for line in io::stdin().lock().lines() {
        writeln!(out, "{}", answer(&line?).unwrap_or_else(|cause| json!({ "error": cause.to_string() })))?;
    }
    Ok(())
}
