-- :checkhealth lastleaf

local server = require("lastleaf.server")

local M = {}

local VERSION_TIMEOUT_MS = 10000

---@param program string
local function check_program(program)
  if vim.fn.executable(program) == 0 then
    vim.health.error(("Cannot run `%s`"):format(program), server.INSTALL_ADVICE)
    return
  end
  local path = vim.fn.exepath(program)
  local has_run, result = pcall(function()
    return vim.system({ path, "--version" }, { text = true }):wait(VERSION_TIMEOUT_MS)
  end)
  local version = has_run and result.code == 0 and (result.stdout or ""):match("^lastleaf %S+")
  if version then
    vim.health.ok(("%s at `%s`"):format(version, path))
  else
    vim.health.warn(
      ("`%s --version` does not answer as lastleaf"):format(path),
      server.INSTALL_ADVICE
    )
  end
end

local function check_filetype()
  local filetype = vim.filetype.match({ filename = "a.tree" })
  if filetype == "lastleaf" then
    vim.health.ok("`.tree` files have the filetype lastleaf")
  else
    local message = ("`.tree` files have the filetype %s"):format(filetype)
    vim.health.warn(message, "Load lastleaf after the plugin that claims them.")
  end
end

local function check_running()
  local client = vim.lsp.get_clients({ name = "lastleaf" })[1]
  if client then
    vim.health.ok(
      ("The server is running; buffers: %d"):format(vim.tbl_count(client.attached_buffers))
    )
  else
    vim.health.info("The server is not running. It starts with the first tree buffer.")
  end
end

function M.check()
  vim.health.start("lastleaf")
  if vim.fn.has("nvim-0.11") == 0 then
    vim.health.error("Neovim is older than 0.11")
    return
  end
  if vim.fn.exists(":Lastleaf") ~= 2 then
    vim.health.error("The plugin has not been loaded", "See `:help lastleaf-setup`.")
    return
  end
  local program = server.program()
  if program then
    check_program(program)
  end
  check_filetype()
  check_running()
end

return M
