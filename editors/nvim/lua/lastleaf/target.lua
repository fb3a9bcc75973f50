-- Decides which buffer a command is about.

local choices = require("lastleaf.choices")
local paths = require("lastleaf.paths")
local preview = require("lastleaf.preview")

local M = {}

-- Neovim gives a contest input, or a Newick file, no filetype or `conf`.
local DATA_FILETYPES = { "", "conf", "csv", "tsv", "dot", "json", "jsonc" }
-- These may hold an outline or a list of edges, but more often hold notes.
local PROSE_FILETYPES = { "text", "markdown" }
local OUTPUT_EXTENSIONS = { "out", "ans" }

---@param buf integer
---@param overlay? lastleaf.Overlay
---@return boolean
local function is_in(buf, overlay)
  for _, path in pairs(overlay or {}) do
    if paths.is_file_of(buf, path) then
      return true
    end
  end
  return false
end

---@param buf integer
---@return boolean
local function is_shown_output(buf)
  local shown = preview.tree_buffer()
  return shown ~= nil and is_in(buf, choices.of(shown).overlay)
end

---Whether a buffer that is no tree so far looks like one.
---@param buf integer
---@return "likely"|"perhaps"|"no"
local function likeness(buf)
  local filetype = vim.bo[buf].filetype
  local extension = vim.fn.fnamemodify(vim.api.nvim_buf_get_name(buf), ":e")
  -- Neovim takes a test such as `tree.1` for a manual page.
  local starts_with_numbers = vim.fn.getbufoneline(buf, 1):find("^%s*%d[%d%s-]*$") ~= nil
  local is_blank = vim.api.nvim_buf_get_name(buf) == "" and not vim.bo[buf].modified
  if vim.bo[buf].buftype ~= "" then
    return "no"
  elseif is_blank or vim.list_contains(OUTPUT_EXTENSIONS, extension) then
    return "perhaps"
  elseif starts_with_numbers or vim.list_contains(DATA_FILETYPES, filetype) then
    return "likely"
  end
  return vim.list_contains(PROSE_FILETYPES, filetype) and "perhaps" or "no"
end

---The current buffer if it is a tree or looks like one, and otherwise the tree in the preview.
---@param overlay? lastleaf.Overlay The files that the command names as outputs.
---@return integer?
function M.find(overlay)
  local buf, shown = vim.api.nvim_get_current_buf(), preview.tree_buffer()
  if vim.bo[buf].filetype == "lastleaf" then
    return buf
  elseif is_in(buf, overlay) or is_shown_output(buf) then
    return shown
  end
  local looks = likeness(buf)
  if looks == "likely" or (looks == "perhaps" and not shown) then
    return buf
  end
  return shown
end

---For a command whose purpose is to make a tree of the current buffer, which therefore gets the
---benefit of the doubt.
---@return integer?
function M.find_to_treat()
  local buf = vim.api.nvim_get_current_buf()
  if likeness(buf) == "perhaps" and not is_shown_output(buf) then
    return buf
  end
  return M.find()
end

---Why no buffer was found.
---@return string
function M.refusal()
  if vim.bo.buftype ~= "" then
    return ("this buffer cannot be a tree, because its 'buftype' is %s"):format(vim.bo.buftype)
  end
  return "no tree is here or in the preview. If this file is one, :set filetype=lastleaf"
end

return M
