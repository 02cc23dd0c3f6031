//! Minigolf in a terminal, made with the collision library alone: `cargo run -p sim-core --example minigolf`.

use std::error::Error;
use std::io::stdin;

use sim_core::{BodyId, Filter, Pose, Shape, ShapeError, Space, Vec2, bounce_with_restitution, heading};

// The categories. The ball bounces off the first two, and rolls over the others.
const FENCE: u32 = 1;
const BUMPER: u32 = 1 << 1;
const SAND: u32 = 1 << 2;
const HOLE: u32 = 1 << 3;
const BALL: u32 = 1 << 4;

const FRAME: f32 = 1.0 / 60.0;

struct Course {
    space: Space,
    ball: BodyId,
}

impl Course {
    fn new() -> Result<Self, ShapeError> {
        let v = Vec2::new;
        let mut space = Space::new();
        let mut add = |category, shape, at: Vec2| {
            let body = space.insert(shape, at.into());
            space.set_filter(body, Filter::new(category, u32::MAX));
        };
        let posts = [v(0.0, 0.0), v(70.0, 0.0), v(70.0, 40.0), v(0.0, 40.0), v(0.0, 0.0)];
        for ends in posts.windows(2) {
            add(FENCE, Shape::capsule(ends[0], ends[1], 1.0)?, Vec2::ZERO);
        }
        let hedge = [v(0.0, 0.0), v(30.0, 0.0), v(30.0, 4.0), v(4.0, 4.0), v(4.0, 25.0), v(0.0, 25.0)];
        add(FENCE, Shape::outline(&hedge)?, v(22.0, 15.0));
        add(BUMPER, Shape::circle(3.0)?, v(61.0, 10.0));
        add(SAND, Shape::regular(6, 6.0)?, v(48.0, 32.0));
        add(HOLE, Shape::circle(2.2)?, v(34.0, 28.0));

        let ball = space.insert(Shape::circle(1.0)?, v(10.0, 34.0).into());
        space.set_filter(ball, Filter::new(BALL, FENCE | BUMPER));
        Ok(Self { space, ball })
    }

    fn is_at(&self, category: u32, at: Vec2) -> bool {
        self.space.query().mask(category).at_point(at).len() > 0
    }

    /// Rolls the ball until it stops or drops. Gives its path, and whether it dropped.
    fn putt(&mut self, mut velocity: Vec2) -> Option<(Vec<Vec2>, bool)> {
        let mut path = vec![self.space.pose(self.ball)?.at()];
        while velocity.length() > 1.0 {
            let from = *path.last()?;
            let solids = self.space.query_as(self.ball);
            let at = match solids.cast_shape(self.space.shape(self.ball)?, Pose::from(from), velocity * FRAME)
            {
                Some((body, hit)) => {
                    let stop = from + velocity.clamp_length_max(hit.distance);
                    let restitution = if self.space.filter(body)?.category == BUMPER { 1.3 } else { 0.8 };
                    [_, velocity] = bounce_with_restitution(
                        [Vec2::ZERO, velocity],
                        [f32::INFINITY, 1.0],
                        hit.normal,
                        restitution,
                    );
                    stop
                }
                None => from + velocity * FRAME,
            };
            self.space.set_pose(self.ball, at.into());
            path.push(at);
            if self.is_at(HOLE, at) && velocity.length() < 40.0 {
                return Some((path, true));
            }
            velocity *= if self.is_at(SAND, at) { 0.9 } else { 0.985 };
        }
        Some((path, false))
    }

    /// A letter is about twice as tall as it is wide.
    fn draw(&self, path: &[Vec2]) {
        let ball = self.space.pose(self.ball).map(Pose::at);
        for row in 0..=20u8 {
            let letter = |column: u8| {
                let at = Vec2::new(column.into(), 2.0 * f32::from(row));
                let is_here = |place: &Vec2| (place.x.round(), 2.0 * (place.y / 2.0).round()) == at.into();
                let thing = [(FENCE, '#'), (BUMPER, '*'), (HOLE, 'U'), (SAND, ':')]
                    .into_iter()
                    .find(|(category, _)| self.is_at(*category, at));
                match thing {
                    _ if ball.iter().any(is_here) => 'o',
                    _ if path.iter().any(is_here) => '.',
                    Some((_, letter)) => letter,
                    None => ' ',
                }
            };
            println!("{}", (0..=70).map(letter).collect::<String>());
        }
    }
}

/// The velocity that a line such as `45 6` asks for.
fn stroke(line: &str) -> Option<Vec2> {
    let numbers: Vec<f32> = line.split_whitespace().map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let [angle, power] = numbers[..] else { return None };
    (angle.is_finite() && (1.0..=10.0).contains(&power)).then(|| heading(-angle) * power * 12.0)
}

fn main() -> Result<(), Box<dyn Error>> {
    const HELP: &str =
        "Sink the ball (o) in the hole (U). Type an angle (0 is right, 90 is up) and a power from 1 to 10.";
    let mut course = Course::new()?;
    course.draw(&[]);
    println!("{HELP}");
    let mut strokes = 0;
    for line in stdin().lines() {
        let Some((path, dropped)) = stroke(&line?).and_then(|velocity| course.putt(velocity)) else {
            println!("{HELP}");
            continue;
        };
        strokes += 1;
        course.draw(&path);
        if dropped {
            println!("In, with stroke {strokes}!");
            break;
        }
    }
    Ok(())
}

#[test]
fn the_hole_can_be_made_in_three() {
    let mut course = Course::new().unwrap();
    let dropped = ["72 3", "-5 3", "310 10"].map(|line| course.putt(stroke(line).unwrap()).unwrap().1);
    assert_eq!(dropped, [false, false, true]);
}
