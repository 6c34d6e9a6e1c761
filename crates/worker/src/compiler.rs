//! Running a rule as WebAssembly that is made for it.
//!
//! In WebAssembly a function pointer is an index into the module's function table. A generated
//! function that is put in that table can so be called from Rust, with no JavaScript on the way.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::WebAssembly::{Instance, Module, Table};
use js_sys::{Function, Object, Reflect, Uint8Array};
use life::kernel::{Program, Stepper, Windows};
use wasm_bindgen::prelude::*;

use crate::emit;

thread_local! {
    /// The table never shrinks, so the slots of dropped steppers are used again.
    static FREE_SLOTS: RefCell<Vec<u32>> = const { RefCell::new(Vec::new()) };
}

struct Compiled {
    slot: u32,
    rows_per_window: usize,
}

/// A [`life::kernel::Compiler`].
pub fn compile(program: &Program) -> Rc<dyn Stepper> {
    let slot = install(&emit::module(program)).unwrap_throw();
    Rc::new(Compiled {
        slot,
        rows_per_window: program.planes * program.rows,
    })
}

fn install(module: &[u8]) -> Result<u32, JsValue> {
    let (imports, fields) = (Object::new(), Object::new());
    Reflect::set(&fields, &emit::MEMORY.into(), &wasm_bindgen::memory())?;
    Reflect::set(&imports, &emit::IMPORTS.into(), &fields)?;
    let instance = Instance::new(&Module::new(&Uint8Array::from(module))?, &imports)?;
    let step: Function = Reflect::get(&instance.exports(), &emit::STEP.into())?.unchecked_into();
    let table: Table = wasm_bindgen::function_table().unchecked_into();
    let slot = FREE_SLOTS
        .with_borrow_mut(Vec::pop)
        .map_or_else(|| table.grow(1), Ok)?;
    table.set(slot, &step)?;
    Ok(slot)
}

impl Stepper for Compiled {
    #[expect(
        unsafe_code,
        reason = "generated code is many times faster than the interpreter"
    )]
    fn step(&self, windows: &mut Windows, count: usize) {
        let rows = &mut windows.rows()[..count * self.rows_per_window];
        if count > 0 {
            // SAFETY: until `self` is dropped its slot holds a function of this signature, which
            // WebAssembly checks on each call. It touches only `count` windows, as `rows` holds.
            let step = unsafe {
                std::mem::transmute::<usize, extern "C" fn(*mut u32, usize)>(self.slot as usize)
            };
            step(rows.as_mut_ptr(), count);
        }
    }
}

impl Drop for Compiled {
    fn drop(&mut self) {
        FREE_SLOTS.with_borrow_mut(|slots| slots.push(self.slot));
    }
}
