//! Binds pages into a PDF. The board is stored once, and each sheet shows a part of it.

use std::collections::HashMap;

use kurbo::Rect;
use pdf_writer::{Content, Finish, Name, Pdf, Ref, TextStr};

use super::PrintError;
use super::board::Board;
use super::fonts::Fonts;
use super::page::Page;

const POINTS_IN_A_MILLIMETRE: f64 = 72.0 / 25.4;
const BOARD: Name = Name(b"Board");
const PAGE: Name = Name(b"Page");

pub fn write(
    title: &str,
    fonts: Fonts,
    board: Option<&Board>,
    pages: &[Page],
) -> Result<Vec<u8>, PrintError> {
    let mut binder = Binder { pdf: Pdf::new(), next: Ref::new(1), fonts };
    let [catalog, tree, info] = [(); 3].map(|()| binder.next.bump());
    let store = |Board { art, tiling }: &Board| Ok((binder.drawing(art, tiling.board)?, tiling.board));
    let board = board.map(store).transpose()?;
    let leaves = pages.iter().map(|page| binder.page(page, tree, board)).collect::<Result<Vec<_>, _>>()?;

    let mut pdf = binder.pdf;
    pdf.catalog(catalog).pages(tree).viewer_preferences().pair(Name(b"PrintScaling"), Name(b"None"));
    pdf.pages(tree).count(leaves.len() as i32).kids(leaves);
    pdf.document_info(info).title(TextStr(title)).creator(TextStr("heatkart"));
    Ok(pdf.finish())
}

struct Binder {
    pdf: Pdf,
    next: Ref,
    fonts: Fonts,
}

impl Binder {
    /// Stores SVG elements as a drawing in which `view` is one unit square.
    fn drawing(&mut self, elements: &str, view: Rect) -> Result<Ref, PrintError> {
        let (chunk, drawing) = self.fonts.draw(elements, view)?;
        let mut numbers = HashMap::new();
        self.pdf.extend(&chunk.renumber(|old| *numbers.entry(old).or_insert_with(|| self.next.bump())));
        Ok(numbers[&drawing])
    }

    fn page(&mut self, page: &Page, tree: Ref, board: Option<(Ref, Rect)>) -> Result<Ref, PrintError> {
        let sheet = page.size.to_rect();
        let drawing = self.drawing(&page.svg, sheet)?;
        // PDF counts in points, upwards from the bottom left.
        let placed = |rect: Rect| {
            [rect.x0, sheet.y1 - rect.y1, rect.width(), rect.height()]
                .map(|length| (length * POINTS_IN_A_MILLIMETRE) as f32)
        };
        let mut content = Content::new();
        let mut show = |name: Name, whole: Rect, frame: Rect| {
            let [x, y, width, height] = placed(frame);
            content.save_state().rect(x, y, width, height).clip_nonzero().end_path();
            let [x, y, width, height] = placed(whole);
            content.transform([width, 0.0, 0.0, height, x, y]).x_object(name).restore_state();
        };
        let window = page.window.zip(board);
        if let Some(((part, frame), (_, board))) = window {
            let scale = frame.width() / part.width();
            let corner = frame.origin() + (board.origin() - part.origin()) * scale;
            show(BOARD, Rect::from_origin_size(corner, board.size() * scale), frame);
        }
        show(PAGE, sheet, sheet);

        let [leaf, stream] = [(); 2].map(|()| self.next.bump());
        self.pdf.stream(stream, &content.finish());
        let [_, _, width, height] = placed(sheet);
        let mut written = self.pdf.page(leaf);
        written.parent(tree).media_box(pdf_writer::Rect::new(0.0, 0.0, width, height)).contents(stream);
        written.resources().x_objects().pair(PAGE, drawing).pairs(window.map(|(_, (art, _))| (BOARD, art)));
        written.finish();
        Ok(leaf)
    }
}
