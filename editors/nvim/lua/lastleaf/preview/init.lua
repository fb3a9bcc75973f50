-- The preview. There is one, and it follows the tree buffer that was entered last.

local Panel = require("lastleaf.preview.panel")
local buffers = require("lastleaf.buffers")
local cursor = require("lastleaf.preview.cursor")
local window = require("lastleaf.preview.window")

local M = {}

---@type lastleaf.Panel?
local current

---@param panel lastleaf.Panel
local function follow_current_window(panel)
  if current ~= panel then
    return
  end
  local buf, win = vim.api.nvim_get_current_buf(), vim.api.nvim_get_current_win()
  if vim.bo[buf].filetype == "lastleaf" and win ~= panel.win then
    panel:follow(buf, win)
  end
  panel.follower:poke()
end

---Moves a buffer that was opened in the preview's window to another one.
---@param panel lastleaf.Panel
local function reclaim_window(panel)
  if current ~= panel or panel:is_in_window() then
    return
  elseif vim.api.nvim_buf_is_loaded(panel.buf) then
    window.reclaim(panel.buf, panel.win)
    panel.follower:forget()
  else
    -- `:bdelete` has left the last window open.
    panel:close()
  end
end

---@param panel lastleaf.Panel
---@param group integer
local function listen_to_trees(panel, group)
  local function on(events, callback)
    vim.api.nvim_create_autocmd(events, { group = group, callback = callback })
  end
  local function follow()
    follow_current_window(panel)
  end
  on({ "BufEnter", "WinEnter", "CursorMoved", "CursorMovedI", "WinResized" }, follow)
  -- A buffer can become a tree after it has been entered. FileType also fires for hidden buffers,
  -- in a window that is then gone.
  on("FileType", vim.schedule_wrap(follow))
  -- The preview would otherwise make a tree of the file again when it reopens it.
  on("FileType", function(event)
    vim.schedule(function()
      local is_source = current == panel and event.buf == panel.source.buf
      if
        is_source
        and vim.api.nvim_buf_is_loaded(event.buf)
        and vim.bo[event.buf].filetype ~= "lastleaf"
      then
        panel:close()
      end
    end)
  end)
  on("CmdwinLeave", function()
    panel:refresh_soon()
  end)
  on({ "BufUnload", "BufFilePost" }, function(event)
    if event.buf == panel.source.buf then
      panel.source.path = vim.api.nvim_buf_get_name(event.buf)
      panel:refresh_soon()
    end
  end)
end

---@param panel lastleaf.Panel
---@param group integer
local function listen_to_window(panel, group)
  local function on(event, options, callback)
    options.group, options.callback = group, callback
    vim.api.nvim_create_autocmd(event, options)
  end
  local function forget()
    current = nil
    panel:stop()
    vim.api.nvim_del_augroup_by_id(group)
    vim.schedule(function()
      panel:close()
    end)
  end
  on("WinClosed", { pattern = tostring(panel.win) }, forget)
  on("BufWipeout", { buffer = panel.buf }, forget)
  -- The command that opens a file must first finish, since it may yet move the cursor.
  on("BufEnter", {}, function()
    vim.schedule(function()
      reclaim_window(panel)
    end)
  end)
  -- `:edit` empties the buffer, and lists it.
  on("BufReadCmd", { buffer = panel.buf }, function()
    vim.bo[panel.buf].buflisted = false
    panel:paint()
  end)
  on("WinResized", {}, function()
    if panel:is_in_window() then
      cursor.show_top_if_all_fits(panel.win)
    end
  end)
  -- Otherwise :quit would leave the editor open on the preview alone.
  on("QuitPre", {}, function()
    local windows = vim.api.nvim_list_wins()
    if vim.fn.bufwinid(panel.buf) ~= -1 then
      windows = vim.api.nvim_tabpage_list_wins(0)
    end
    if #windows == 2 and vim.api.nvim_get_current_win() ~= panel.win then
      panel:close()
    end
  end)
end

---The buffer whose tree the preview shows.
---@return integer?
function M.tree_buffer()
  if current and vim.api.nvim_buf_is_loaded(current.source.buf) then
    return current.source.buf
  end
  return nil
end

---In a tree's own buffer this is a position. Elsewhere it is the name at the preview's cursor.
---@param tree_buf integer
---@return string|lsp.Position|nil
function M.vertex_at_cursor(tree_buf)
  if current and tree_buf ~= vim.api.nvim_get_current_buf() then
    return current:name_at_cursor()
  end
  return vim.lsp.util.make_position_params(0, "utf-8").position
end

---Has the preview, if it is open, read the overlay of its tree again.
function M.refresh()
  if current then
    current:refresh_soon()
  end
end

---@return boolean
local function is_on_this_tab_page()
  return current ~= nil and vim.fn.bufwinid(current.buf) ~= -1
end

---Treats a buffer as a tree, and opens the preview. One that is on this tab page already stays,
---unless the modifiers ask for it somewhere else.
---@param tree_buf integer
---@param modifiers table As a user command gets them in `smods`.
function M.open(tree_buf, modifiers)
  buffers.treat(tree_buf)
  if is_on_this_tab_page() and not window.is_placed(modifiers) then
    return
  elseif current then
    current:close()
  end
  current = Panel.open(tree_buf, modifiers)
  local group = vim.api.nvim_create_augroup("lastleaf.preview", {})
  listen_to_trees(current, group)
  listen_to_window(current, group)
end

---Closes a preview that is on this tab page, unless the modifiers ask for it somewhere else.
---@param modifiers table
---@return boolean is_closed
function M.dismiss(modifiers)
  if current and is_on_this_tab_page() and not window.is_placed(modifiers) then
    current:close()
    return true
  end
  return false
end

return M
