//! What a user does, in the inputs that the page would send.

use editor::camera::Pixels;
use editor::{Action, Device, Dialog, Input, ListInput, Pointer, PointerInput};
use life::pattern::Orientation;
use life::{Document, Point};
use pictures::{Kind, Scene};
use protocol::Transform;

use crate::browser::Browser;

/// The keys that have more than one action, as the page's table has them.
pub const ENTER: [Action; 3] = [Action::Place, Action::Pause, Action::Run];
pub const ESCAPE: [Action; 3] = [Action::Discard, Action::Pause, Action::Deselect];

pub const TURN: Action = Action::Transform(Transform::Orient(Orientation::CLOCKWISE));

impl Browser {
    pub fn act(&mut self, tab: usize, action: Action) {
        self.input(tab, Input::Act(action));
    }

    /// Opens the Picture dialog, which asks for a picture with one pixel for each cell.
    pub fn preview_picture(&mut self, tab: usize) -> Scene {
        self.act(tab, Action::Dialog(Dialog::Picture));
        let scene = Scene {
            labels: Default::default(),
            view: self.editor(tab).viewpoint.camera.view(),
            pitch: 1,
            colours: vec![[0; 3]; 256],
            grid_lines: None,
            edge: None,
        };
        self.input(tab, Input::PreviewPicture(scene.clone(), Kind::Svg));
        scene
    }

    pub fn point(&mut self, tab: usize, input: PointerInput) {
        self.input(tab, Input::Pointer(input));
    }

    /// The mouse, in the middle of a cell.
    pub fn mouse_at(&self, tab: usize, cell: Point) -> Pointer {
        let camera = self.editor(tab).viewpoint.camera;
        let (corner, half) = (camera.corner_of(cell), camera.cell_size() / 2.0);
        let place = Pixels::new(corner.x + half, corner.y + half);
        Pointer { id: 1, place }
    }

    pub fn click(&mut self, tab: usize, cell: Point) {
        let mouse = self.mouse_at(tab, cell);
        self.point(tab, PointerInput::Hover(mouse));
        self.point(tab, PointerInput::Press(mouse, Device::Mouse));
        self.point(tab, PointerInput::Lift(mouse.id));
        self.point(tab, PointerInput::Click(mouse.place));
    }

    pub fn drag(&mut self, tab: usize, from: Point, to: Point) {
        let (from, to) = (self.mouse_at(tab, from), self.mouse_at(tab, to));
        self.point(tab, PointerInput::Press(from, Device::Mouse));
        self.point(tab, PointerInput::Slide(to));
        self.point(tab, PointerInput::Lift(to.id));
    }

    /// Ctrl+V.
    pub fn paste(&mut self, tab: usize) {
        self.input(tab, Input::Paste(self.clipboard.clone()));
    }

    /// Does something in My boards, and opens that first if need be.
    pub fn manage(&mut self, tab: usize, input: ListInput) {
        if self.editor(tab).layout.dialog != Some(Dialog::MyBoards) {
            self.act(tab, Action::Dialog(Dialog::MyBoards));
        }
        self.input(tab, Input::MyBoards(input));
    }

    /// The file that Export all would give.
    pub fn export(&mut self) -> Vec<u8> {
        let context = store::Context::default();
        match self.database.run(store::Request::Export, &context) {
            Ok(store::Reply::Exported { file, .. }) => file,
            other => panic!("expected a file, not {other:?}"),
        }
    }

    /// Lets all that is under way end, and gives the document that the tab then shows.
    pub fn document(&mut self, tab: usize) -> Document {
        self.settle();
        let probe = self.probe(tab, true);
        self.settle();
        probe.document().expect("the simulation is there")
    }
}
