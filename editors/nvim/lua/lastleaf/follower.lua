-- Keeps something on screen in step with a buffer: asks the server again whenever the text or
-- the questions have changed, one round at a time, and drops answers about an older text.

local server = require("lastleaf.server")

---@class lastleaf.Subject
---@field method string
---@field questions fun(): table[] The parameters of each request, less `textDocument`.
---@field show fun(answers: table[]) Gets the answers that were not null.

---@class lastleaf.Follower
---@field private buf integer
---@field private subject lastleaf.Subject
---@field private asked? table
---@field private awaited? vim.lsp.Client
---@field private is_scheduled? boolean
local Follower = {}
Follower.__index = Follower

---@type table<integer, table<string, lastleaf.Follower>>
local followers = {}

-- One hook sees edits, scrolling, folds, new windows and the hint toggle: each ends in a redraw.
vim.api.nvim_set_decoration_provider(vim.api.nvim_create_namespace("lastleaf.follower"), {
  on_win = function(_, _, buf)
    for _, follower in pairs(followers[buf] or {}) do
      follower:poke()
    end
    return false
  end,
})

vim.api.nvim_create_autocmd("BufWipeout", {
  group = vim.api.nvim_create_augroup("lastleaf.follower", {}),
  callback = function(event)
    followers[event.buf] = nil
  end,
})

---Replaces the buffer's earlier follower of the same method.
---@param buf integer
---@param subject lastleaf.Subject
---@return lastleaf.Follower
function Follower.start(buf, subject)
  local self = setmetatable({ buf = buf, subject = subject }, Follower)
  followers[buf] = followers[buf] or {}
  followers[buf][subject.method] = self
  self:poke()
  return self
end

---Has each of a buffer's followers ask again, though its text has not changed.
---@param buf integer
---@param method? string Only the follower of this method asks.
function Follower.renew(buf, method)
  for _, follower in pairs(followers[buf] or {}) do
    if method == nil or method == follower.subject.method then
      follower:forget()
    end
  end
end

function Follower:forget()
  self.asked = nil
  self:poke()
end

function Follower:stop()
  if self:is_live() then
    followers[self.buf][self.subject.method] = nil
  end
end

---Checks, soon, whether there is anything new to ask.
function Follower:poke()
  if not self.is_scheduled then
    self.is_scheduled = true
    vim.schedule(function()
      self.is_scheduled = false
      self:update()
    end)
  end
end

---@private
---@return boolean
function Follower:is_live()
  return vim.tbl_get(followers, self.buf, self.subject.method) == self
end

---@private
function Follower:update()
  local client = server.client_of(self.buf)
  if not self:is_live() or (client and client == self.awaited) then
    return
  end
  local round = {
    client_id = client and client.id,
    file = { uri = vim.uri_from_bufnr(self.buf) },
    tick = vim.b[self.buf].changedtick,
    questions = client and self.subject.questions() or {},
  }
  if vim.deep_equal(round, self.asked) then
    return
  end
  self.asked = round
  if client and #round.questions > 0 then
    self:ask(client, round)
  elseif vim.api.nvim_buf_is_loaded(self.buf) then
    self.subject.show({})
  end
end

---@private
---@param client vim.lsp.Client
---@param round { file: lsp.TextDocumentIdentifier, tick: integer, questions: table[] }
function Follower:ask(client, round)
  local answers, missing = {}, #round.questions
  local function collect(_, answer)
    answers[#answers + 1] = answer
    missing = missing - 1
    if missing == 0 and self:is_live() then
      self.awaited = nil
      if vim.b[self.buf].changedtick == round.tick then
        self.subject.show(answers)
      end
      self:poke()
    end
  end
  self.awaited = client
  for _, question in ipairs(round.questions) do
    local params = vim.tbl_extend("error", question, { textDocument = round.file })
    ---@diagnostic disable-next-line: param-type-mismatch
    client:request(self.subject.method, params, collect, self.buf)
  end
end

return Follower
