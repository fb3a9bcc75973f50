-- Chooses how a buffer is read, and dims the lines that its reading ignores.

local Follower = require("lastleaf.follower")
local buffers = require("lastleaf.buffers")
local choices = require("lastleaf.choices")
local dialect = require("lastleaf.dialect")
local disk = require("lastleaf.disk")
local server = require("lastleaf.server")
local view = require("lastleaf.view")
local viewport = require("lastleaf.viewport")

local M = {}

local READ_AS = "lastleaf.readAs"
local RESUME = "lastleaf.resumeReading"
local INVALID_PARAMS = vim.lsp.protocol.ErrorCodes.InvalidParams
local FORMATS = { "auto", "tree", "csv", "newick", "json", "level-order", "outline", "dot" }
local PARTS = {
  "tests",
  "n",
  "n q",
  "values",
  "edges",
  "parents",
  "parent-lines",
  "parent-lines n",
  "children",
  "left-right",
  "skip",
  "skip n",
  "skip q",
  "rest",
  "queries q(u v)",
}
-- Completion blocks the editor, so it gives up on the server after this long.
local COMPLETION_PATIENCE_MS = 1000

local namespace = vim.api.nvim_create_namespace("lastleaf.ignored")

---@class lastleaf.Offer
---@field reading? string
---@field title string
---@field fits? boolean
---@field current? boolean

---The last choice that each buffer has sent. Until the server has taken it, the server's word that
---nothing is chosen is out of date.
---@type table<integer, { is_taken: boolean }>
local last_sent = {}

---@param buf integer
---@param client vim.lsp.Client
---@param reading string
local function send(buf, client, reading)
  buffers.treat(buf)
  local sent = { is_taken = false }
  last_sent[buf] = sent
  server.execute(client, buf, READ_AS, reading, function(failure)
    sent.is_taken = not failure
    if not failure then
      choices.set(buf, "reading", reading)
    elseif failure.code == INVALID_PARAMS and choices.of(buf).reading == reading then
      -- A reading that the server refuses must not be sent again at every reload. A server that
      -- is shutting down refuses everything, but with another code.
      choices.set(buf, "reading", nil)
    end
  end)
end

---@param buf integer
---@param client vim.lsp.Client
local function ask(buf, client)
  ---@param choice? lastleaf.Offer
  local function take(choice)
    if choice and choice.reading then
      send(buf, client, choice.reading)
    elseif choice then
      vim.ui.input({ prompt = "Layout: " }, function(layout)
        if layout and layout ~= "" then
          send(buf, client, layout)
        end
      end)
    end
  end
  ---@diagnostic disable-next-line: param-type-mismatch
  client:request("lastleaf/readings", server.about(buf), function(_, offers)
    vim.ui.select(vim.list_extend(offers or {}, { { title = "Type a layout…" } }), {
      prompt = "How should lastleaf read this file?",
      format_item = function(choice)
        if choice.current then
          return choice.title .. (choice.fits and " (current, fits)" or " (current)")
        end
        return choice.title .. (choice.fits and " (fits)" or "")
      end,
    }, take)
  end, buf)
end

---Lets the user choose, unless `reading` is given. A buffer that is no tree yet becomes one, and
---then the server has its say first.
---@param buf integer
---@param reading? string
function M.read(buf, reading)
  local client = server.client_of(buf)
  if not client then
    choices.set(buf, "reading", reading or choices.of(buf).reading)
    buffers.treat(buf)
  elseif reading then
    send(buf, client, reading)
  else
    ask(buf, client)
  end
end

---The readings that start with `typed`: those that fit the buffer, the formats, and layouts with
---one more part.
---@param buf integer
---@param typed string
---@return string[]
function M.complete(buf, typed)
  local client, readings = server.client_of(buf), {}
  local reply = client
    ---@diagnostic disable-next-line: param-type-mismatch
    and client:request_sync("lastleaf/readings", server.about(buf), COMPLETION_PATIENCE_MS, buf)
  for _, choice in ipairs(reply and reply.result or {}) do
    if choice.fits then
      table.insert(readings, choice.reading)
    end
  end
  vim.list_extend(readings, FORMATS)
  local whole_parts = typed:match("^.*,%s*")
  for _, part in ipairs(whole_parts and PARTS or { "tests,", "n," }) do
    table.insert(readings, (whole_parts or "") .. part)
  end

  local seen = {}
  return vim.tbl_filter(function(reading)
    local is_new = not seen[reading]
    seen[reading] = true
    return is_new and vim.startswith(reading, typed)
  end, readings)
end

---The commands of code actions and lenses that the plugin runs itself.
---@type table<string, fun(command: lsp.Command, context: table)>
M.commands = {
  [READ_AS] = function(command, context)
    local client = assert(vim.lsp.get_client_by_id(context.client_id))
    send(context.bufnr, client, command.arguments[2] --[[@as string]])
  end,
  ["lastleaf.chooseReading"] = function(_, context)
    ask(context.bufnr, assert(vim.lsp.get_client_by_id(context.client_id)))
  end,
}

---@param buf integer
---@param answers { ignored: lsp.Range[] }[]
local function dim(buf, answers)
  vim.api.nvim_buf_clear_namespace(buf, namespace, 0, -1)
  for _, answer in ipairs(answers) do
    for _, range in ipairs(answer.ignored) do
      vim.api.nvim_buf_set_extmark(buf, namespace, range.start.line, range.start.character, {
        end_row = range["end"].line,
        end_col = range["end"].character,
        hl_group = "LastleafIgnored",
        strict = false,
      })
    end
  end
end

---The server forgets a file's reading whenever the file is opened again.
---@param buf integer
---@param client vim.lsp.Client
function M.restore(buf, client)
  local chosen = choices.of(buf)
  if chosen.reading and chosen.reading ~= "auto" then
    send(buf, client, chosen.reading)
  elseif chosen.shown_reading then
    -- Another text from disk may be a new sample, and the server then looks for a better reading.
    local version = disk.version_in(buf)
    local is_new_text = version ~= nil and version ~= chosen.shown_version
    local arguments = { vim.uri_from_bufnr(buf), chosen.shown_reading, is_new_text }
    local params = { command = RESUME, arguments = arguments }
    client:request("workspace/executeCommand", params, function() end, buf)
  end
end

---@param buf integer
function M.attach(buf)
  local taken -- The choice that the server had when it was last asked.
  Follower.start(buf, {
    method = "lastleaf/reading",
    questions = function()
      taken = vim.tbl_get(last_sent, buf, "is_taken") and last_sent[buf]
      local ranges = viewport.ranges(buf)
      -- The reading of a hidden buffer changes too, when the preview reloads it.
      return vim.tbl_map(function(range)
        return { range = range }
      end, #ranges > 0 and ranges or { viewport.NOTHING })
    end,
    show = function(answers)
      dim(buf, answers)
      local status = answers[1]
      if not status then
        return
      end
      dialect.apply(buf, status.reading)
      dialect.apply_view(buf, status.view)
      view.follow_pin(buf, status.pinnedRoot)
      choices.set(buf, "shown_reading", status.reading)
      choices.set(buf, "shown_version", disk.version_in(buf))
      -- The server drops a chosen layout when a pasted input surely has another.
      if status.isChosen == false and taken and taken == last_sent[buf] then
        choices.set(buf, "reading", nil)
      end
    end,
  })
end

---@param group integer
function M.setup(group)
  -- After `:wq` there is no time to ask the server.
  vim.api.nvim_create_autocmd("BufWritePost", {
    group = group,
    callback = function(event)
      if server.client_of(event.buf) then
        choices.set(event.buf, "shown_version", disk.version_in(event.buf))
        view.follow_pin(event.buf, vim.b[event.buf].lastleaf_pinned)
      end
    end,
  })
end

return M
