-- The preview's actions, their `<Plug>` names and their keys.

local cursor = require("lastleaf.preview.cursor")
local picture = require("lastleaf.preview.picture")
local view = require("lastleaf.view")

local M = {}

---@class lastleaf.Action
---@field name string
---@field key string The default.
---@field description string
---@field run fun(panel: lastleaf.Panel)
---@field needs_no_tree? boolean

local KEY_NAMES = { ["<CR>"] = "Enter", ["<Tab>"] = "Tab", ["<lt>"] = "<", [" "] = "Space" }

---@param run fun(panel: lastleaf.Panel, status: lastleaf.Status)
---@return fun(panel: lastleaf.Panel)
local function in_game(run)
  return function(panel)
    if panel.shown.game then
      run(panel, panel.shown.game)
    else
      local key = M.key_of(panel.buf, "new-game") or "a code action"
      panel:refuse(("This is no game yet. Start one with %s on a vertex."):format(key))
    end
  end
end

---@type lastleaf.Action[]
local ACTIONS = {
  {
    name = "choose",
    key = "<CR>",
    description = "Choose the vertex or the layout, or unfold the stub",
    run = function(panel)
      panel:choose()
    end,
  },
  {
    name = "next",
    key = "<Tab>",
    description = "Go to the next vertex that can be chosen",
    run = function(panel)
      cursor.go_to_next(picture.choosable(panel.shown))
    end,
  },
  {
    name = "fold",
    key = "<BS>",
    description = "Fold the last unfolded stub",
    run = function(panel)
      panel:fold()
    end,
  },
  {
    name = "next-difference",
    key = "d",
    description = "Go to the next difference from the expected output",
    run = function(panel)
      panel:step_to_difference(1)
    end,
  },
  {
    name = "previous-difference",
    key = "D",
    description = "Go to the previous difference",
    run = function(panel)
      panel:step_to_difference(-1)
    end,
  },
  {
    name = "pin",
    key = "p",
    description = "Pin the vertex as the root",
    run = function(panel)
      local name = panel:name_at_cursor()
      if name then
        view.pin(panel.source.buf, name)
      end
    end,
  },
  {
    name = "unpin",
    key = "P",
    description = "Unpin the root",
    run = function(panel)
      view.pin(panel.source.buf, nil)
    end,
  },
  {
    name = "view",
    key = "o",
    description = "Switch to the other view",
    run = function(panel)
      view.toggle(panel.source.buf)
    end,
  },
  {
    name = "close",
    key = "q",
    description = "Close the preview",
    needs_no_tree = true,
    run = function(panel)
      panel:close()
    end,
  },
  {
    name = "keys",
    key = "g?",
    description = "List these keys",
    needs_no_tree = true,
    run = function(panel)
      -- Without a border, the list would blend into the picture.
      local options = { focusable = false, border = vim.o.winborder == "" and "single" or nil }
      vim.lsp.util.open_floating_preview(M.list(panel.buf), "", options)
    end,
  },
}

---@type lastleaf.Action[]
local GAME_ACTIONS = {
  {
    name = "new-game",
    key = "r",
    description = "Start a new game",
    run = function(panel)
      panel:start_game()
    end,
  },
  {
    name = "take-back",
    key = "u",
    description = "Take back your move and the solver's answer",
    run = in_game(function(panel, status)
      panel.game:take_back(status, panel.source:earlier_moves(status))
    end),
  },
  {
    name = "solver-move",
    key = "s",
    description = "Let the solver move",
    run = in_game(function(panel, status)
      panel.game:move(status, panel.source:earlier_moves(status))
    end),
  },
  {
    name = "solver-replies",
    key = "a",
    description = "Toggle whether the solver answers",
    run = in_game(function(panel)
      panel.game.solver_answers = not panel.game.solver_answers
      panel:show_bar()
    end),
  },
  {
    name = "previous-position",
    key = "<lt>",
    description = "Show the position before",
    run = in_game(function(panel, status)
      panel.source:step(-1, status)
    end),
  },
  {
    name = "next-position",
    key = ">",
    description = "Show the next position",
    run = in_game(function(panel, status)
      panel.source:step(1, status)
    end),
  },
}

local ALL_ACTIONS = vim.list_extend(vim.list_slice(ACTIONS), GAME_ACTIONS)

---@param name string
---@return string
local function plug(name)
  return ("<Plug>(lastleaf-%s)"):format(name)
end

---@param buf integer
---@param key string
---@return vim.api.keyset.get_keymap?
local function local_mapping(buf, key)
  return vim.iter(vim.api.nvim_buf_get_keymap(buf, "n")):find(function(mapping)
    return mapping.lhs == key
  end)
end

---The key that leads to an action, as the user is told it.
---@param buf integer
---@param name string
---@return string?
function M.key_of(buf, name)
  local mappings = vim.api.nvim_buf_get_keymap(buf, "n")
  for _, mapping in ipairs(vim.list_extend(mappings, vim.api.nvim_get_keymap("n"))) do
    if mapping.rhs == plug(name) then
      return KEY_NAMES[mapping.lhs] or (mapping.lhs:gsub("^ ", "Space "))
    end
  end
  return nil
end

---A line for each action that has a key.
---@param buf integer
---@return string[]
function M.list(buf)
  local lines = {}
  for _, action in ipairs(ALL_ACTIONS) do
    local key = M.key_of(buf, action.name)
    if key then
      table.insert(lines, ("%-6s %s"):format(key, action.description))
    end
  end
  return lines
end

---Gives actions their default keys, except where the user has mapped the key or the action.
---@param buf integer
---@param actions lastleaf.Action[]
local function map_defaults(buf, actions)
  for _, action in ipairs(actions) do
    if not (local_mapping(buf, action.key) or M.key_of(buf, action.name)) then
      local options = { buffer = buf, nowait = true, desc = action.description }
      vim.keymap.set("n", action.key, plug(action.name), options)
    end
  end
end

---Maps every `<Plug>` name, and the keys that both views have.
---@param panel lastleaf.Panel
function M.map(panel)
  for _, action in ipairs(ALL_ACTIONS) do
    vim.keymap.set("n", plug(action.name), function()
      if action.needs_no_tree then
        action.run(panel)
      elseif vim.api.nvim_buf_is_loaded(panel.source.buf) then
        action.run(panel)
        panel.follower:poke()
      end
    end, { buffer = panel.buf })
  end
  map_defaults(panel.buf, ACTIONS)
end

---Maps the game's keys, or removes them, as the picture that is shown needs.
---@param buf integer
---@param shown lastleaf.Picture
function M.update(buf, shown)
  if picture.offers_games(shown) then
    map_defaults(buf, GAME_ACTIONS)
    return
  end
  for _, action in ipairs(GAME_ACTIONS) do
    local mapping = local_mapping(buf, action.key)
    if mapping and mapping.desc == action.description then
      vim.keymap.del("n", action.key, { buffer = buf })
    end
  end
end

return M
