//! Something on the table that can be read or pressed.

use std::f64::consts::TAU;
use std::hash::BuildHasher;

use foldhash::quality::FixedState;
use kurbo::{Affine, Circle, Point, Rect, Shape, Vec2};

use crate::api::{Bounds, Node, Role};

#[derive(Clone, Copy, Debug)]
pub enum Area {
    Rect(Rect),
    Circle(Circle),
    /// Part of a ring round the origin.
    Sector {
        inner: f64,
        outer: f64,
        angle: f64,
        sweep: f64,
    },
}

impl From<Rect> for Area {
    fn from(rect: Rect) -> Self {
        Self::Rect(rect)
    }
}

impl From<Circle> for Area {
    fn from(circle: Circle) -> Self {
        Self::Circle(circle)
    }
}

impl Area {
    fn contains(self, point: Point) -> bool {
        match self {
            Self::Rect(rect) => rect.contains(point),
            Self::Circle(circle) => circle.contains(point),
            Self::Sector { inner, outer, angle, sweep } => {
                let along = (libm::atan2(point.y, point.x) - angle + sweep / 2.0).rem_euclid(TAU);
                (inner..outer).contains(&point.to_vec2().length()) && along < sweep
            }
        }
    }

    pub fn bounds(self) -> Rect {
        match self {
            Self::Rect(rect) => rect,
            Self::Circle(circle) => circle.bounding_box(),
            Self::Sector { inner, outer, angle, .. } => {
                let centre = (Vec2::from_angle(angle) * (inner + outer) / 2.0).to_point();
                Rect::from_center_size(centre, (outer - inner, outer - inner))
            }
        }
    }
}

#[derive(Clone, Debug)]
pub struct Control<I> {
    /// Empty for a second place to touch, of which screen readers needn't know.
    pub id: String,
    pub role: Role,
    pub intent: Option<I>,
    /// Whether the confirm key presses it when nothing has the focus.
    pub is_obvious: bool,
    /// When it appeared, if that was after its phase began.
    pub appeared: u64,
    pub(super) is_draggable: bool,
    pub label: String,
    selected: Option<bool>,
    area: Area,
    pub transform: Affine,
}

impl<I> Control<I> {
    pub fn text(id: impl Into<String>, label: String, area: impl Into<Area>) -> Self {
        Self {
            id: id.into(),
            role: Role::Text,
            intent: None,
            is_obvious: false,
            appeared: 0,
            is_draggable: false,
            label,
            selected: None,
            area: area.into(),
            transform: Affine::IDENTITY,
        }
    }

    pub fn button(id: impl Into<String>, label: String, area: impl Into<Area>, intent: I) -> Self {
        Self { role: Role::Button, intent: Some(intent), ..Self::text(id, label, area) }
    }

    pub fn unnamed(area: impl Into<Area>, intent: I) -> Self {
        Self::button("", String::new(), area, intent)
    }

    pub fn role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    pub fn obvious(self, is_obvious: bool) -> Self {
        Self { is_obvious, ..self }
    }

    pub fn selected(self, selected: bool) -> Self {
        Self { selected: Some(selected), ..self }
    }

    pub fn draggable(self) -> Self {
        Self { is_draggable: true, ..self }
    }

    pub fn since(self, appeared: u64) -> Self {
        Self { appeared, ..self }
    }

    pub fn map<J>(self, wrap: impl FnOnce(I) -> J) -> Control<J> {
        let Self {
            id,
            role,
            intent,
            is_obvious,
            appeared,
            is_draggable,
            label,
            selected,
            area,
            transform,
        } = self;
        let intent = intent.map(wrap);
        Control {
            id,
            role,
            intent,
            is_obvious,
            appeared,
            is_draggable,
            label,
            selected,
            area,
            transform,
        }
    }

    pub(super) fn placed(self, transform: Affine) -> Self {
        Self { transform, ..self }
    }

    /// From the window to the space that the control was drawn in.
    pub(super) fn window_to_local(&self) -> Affine {
        self.transform.inverse()
    }

    /// Each press of a keypad's digit counts, however soon it follows the last. A ring's digit moves.
    pub(super) fn is_repeatable(&self) -> bool {
        self.role == Role::Digit && !self.is_draggable
    }

    /// It differs once the control has moved, been switched, become the obvious one, or gone and
    /// come again.
    pub(super) fn look(&self) -> u64 {
        let Rect { x0, y0, x1, y1 } = self.bounds();
        let corners = [x0, y0, x1, y1].map(f64::to_bits);
        let state = (self.selected, self.is_obvious, self.appeared);
        FixedState::default().hash_one((&self.id, corners, state))
    }

    pub fn is_pressable(&self) -> bool {
        matches!(self.role, Role::Button | Role::Digit)
    }

    pub(super) fn is_touched_at(&self, point: Point) -> bool {
        self.is_pressable() && self.area.contains(self.window_to_local() * point)
    }

    /// In the space that it was drawn in.
    pub fn centre(&self) -> Point {
        self.area.bounds().center()
    }

    pub fn bounds(&self) -> Rect {
        self.transform.transform_rect_bbox(self.area.bounds())
    }

    /// The label goes with the node, since a touch has no use for it.
    pub fn take_node(&mut self) -> Option<Node> {
        let rect = self.bounds();
        let [x, y, width, height] =
            [rect.x0, rect.y0, rect.width(), rect.height()].map(|n| n as f32);
        (!self.id.is_empty()).then(|| Node {
            id: self.id.clone(),
            role: self.role,
            label: std::mem::take(&mut self.label),
            bounds: Bounds { x, y, width, height },
            selected: self.selected,
        })
    }
}
