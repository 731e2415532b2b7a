//! Reading a scene's file without building the scene.

use crate::kit::engine::*;

/// Calls `read` on each node's region, with its handle. A slot with no node is passed over.
pub fn each_node(file: &mut Visitor, read: &mut dyn FnMut(Handle<Node>, &mut Visitor)) {
    within(file, &["Scene", "Graph", "Pool", "Records"], &mut |records| {
        each_item(records, |index, record| {
            let handle = Handle::new(index, field(record, "Generation"));
            within(record, &["Payload"], &mut |slot| {
                if field::<u8>(slot, "IsSome") != 0 {
                    within(slot, &["Data", "NodeData"], &mut |node| {
                        in_base(node, &mut |base| read(handle, base))
                    });
                }
            });
        });
    });
}

/// Each kind of node keeps what all nodes share in a region of its own, or in none.
fn in_base(node: &mut Visitor, read: &mut dyn FnMut(&mut Visitor)) {
    for shared in ["Base", "BaseLight"] {
        if let Ok(mut inner) = node.enter_region(shared) {
            return in_base(&mut inner, read);
        }
    }
    read(node);
}

/// A field of the present region, or the default if it has none.
pub fn field<T: Visit + Default>(region: &mut Visitor, name: &str) -> T {
    let mut value = T::default();
    if value.visit(name, region).is_ok() { value } else { T::default() }
}

/// Calls `read` in a nested region, if the file has it.
pub fn within(visitor: &mut Visitor, path: &[&str], read: &mut dyn FnMut(&mut Visitor)) {
    match path.split_first() {
        None => read(visitor),
        Some((first, rest)) => {
            if let Ok(mut region) = visitor.enter_region(first) {
                within(&mut region, rest, read);
            }
        }
    }
}

pub fn each_item(list: &mut Visitor, mut read: impl FnMut(u32, &mut Visitor)) {
    for index in 0.. {
        let Ok(mut item) = list.enter_region(&format!("Item{index}")) else { return };
        read(index, &mut item);
    }
}
