//! The handler of each request that is about one file.

use super::request::Request;
use super::{actions, features, preview, readings};
use crate::server::files::File;

pub fn handler_for(method: &str) -> Option<fn(&Request, &mut File)> {
    Some(match method {
        "textDocument/inlayHint" => |request, file| request.answer(file, features::hints),
        "inlayHint/resolve" => {
            |request, file| request.run(file, |file| features::resolve_hint(file, &request.params))
        }
        "textDocument/hover" => |request, file| request.answer(file, features::hover),
        "textDocument/definition" => |request, file| request.answer(file, features::definition),
        "textDocument/references" => |request, file| request.answer(file, features::references),
        "textDocument/documentHighlight" => {
            |request, file| request.answer(file, features::highlights)
        }
        "textDocument/documentSymbol" => |request, file| request.answer(file, features::symbols),
        "textDocument/foldingRange" => |request, file| request.answer(file, features::folds),
        "textDocument/codeLens" => |request, file| request.answer(file, features::lenses),
        "textDocument/prepareRename" => {
            |request, file| request.answer(file, features::prepare_rename)
        }
        "textDocument/rename" => |request, file| request.answer(file, features::rename),
        "textDocument/completion" => |request, file| request.answer(file, features::completions),
        "textDocument/formatting" => |request, file| request.run(file, features::format),
        "textDocument/codeAction" => |request, file| request.answer(file, actions::code_actions),
        "lastleaf/draw" => |request, file| request.answer(file, preview::draw),
        "lastleaf/move" => |request, file| request.answer(file, preview::play),
        "lastleaf/takeBack" => |request, file| request.answer(file, preview::take_back),
        "lastleaf/newGame" => |request, file| request.answer(file, preview::new_game),
        "lastleaf/reading" => |request, file| request.answer(file, readings::status),
        "lastleaf/readings" => |request, file| request.answer(file, readings::list),
        // This lets the tests see a panic. No release has it.
        #[cfg(debug_assertions)]
        "lastleaf/panic" => {
            |request, file| request.run::<()>(file, |_| panic!("a test asked for this"))
        }
        _ => return None,
    })
}
