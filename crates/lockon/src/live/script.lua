-- lockon's script for mGBA.
--
-- Load it from Tools > Scripting > File > Load script, and run `lockon watch`, in either order.
-- It only reads the game, and talks only to this computer. It obeys nothing that comes back.

local PORT = 0
-- The game takes many more frames than this over any message.
local FRAMES_BETWEEN_LOOKS = 3

-- What is read of each game: a length, an address, and an offset for each pointer that is followed from there.
local SPANS = {
  -- GAMES
}

local DIGITS = {}
for digit in ("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"):gmatch(".") do
  DIGITS[#DIGITS + 1] = digit
end

local function base64(bytes)
  return (bytes:gsub("..?.?", function(group)
    local a, b, c = group:byte(1, 3)
    local bits = a << 16 | (b or 0) << 8 | (c or 0)
    return DIGITS[(bits >> 18) + 1] .. DIGITS[(bits >> 12 & 63) + 1]
      .. (b and DIGITS[(bits >> 6 & 63) + 1] or "=") .. (c and DIGITS[(bits & 63) + 1] or "=")
  end))
end

-- Where a span starts, unless a pointer on the way leads out of RAM.
local function find(span)
  local address = span[2]
  for step = 3, #span do
    local pointer = emu:read32(address)
    address = pointer + span[step]
    if pointer < 0x02000000 or address + span[1] > 0x02040000 then return nil end
  end
  return address
end

local connection = nil
local unsent = ""
local kept = {} -- each span as it was last sent
local next_try = 0
local frames = 0

-- A request to lockon's op `memory`, if anything has changed since the last.
local function look()
  local code = emu:readRange(0x080000AC, 4):gsub("%W", "?")
  local has_changed = kept.code ~= code
  if has_changed then kept = { code = code } end
  local ranges = {}
  for index, span in ipairs(SPANS[code] or {}) do
    local address = find(span)
    local bytes = address and emu:readRange(address, span[1])
    local last = kept[index]
    if not last or last.address ~= address or last.bytes ~= bytes then
      local json = address and ('{"address":%d,"base64":"%s"}'):format(address, base64(bytes))
      kept[index], has_changed = { address = address, bytes = bytes, json = json }, true
    end
    ranges[#ranges + 1] = kept[index].json
  end
  return has_changed and ('{"op":"memory","code":"%s","ranges":[%s]}\n'):format(code, table.concat(ranges, ",")) or ""
end

local function hang_up()
  if connection then
    connection:close()
    console:log("lockon: disconnected")
  end
  connection, unsent, kept = nil, "", {}
end

local function call()
  local began = os.time()
  if began < next_try then return end
  connection = socket.connect("127.0.0.1", PORT)
  if connection then console:log("lockon: connected") end
  -- The game stands still while a call is refused, which on Windows takes seconds.
  next_try = os.time() + (os.time() - began > 1 and 30 or 1)
end

local function on_frame()
  frames = frames + 1
  if frames % FRAMES_BETWEEN_LOOKS ~= 0 then return end
  -- lockon sends nothing, so there is something to read only once it has gone.
  if connection and connection:hasdata() ~= false then hang_up() end
  if not connection then call() end
  if not connection then return end
  if unsent == "" then unsent = look() end
  if unsent == "" then return end
  -- The socket never makes the game wait. What it cannot take goes with a later frame.
  local sent, fault = connection:send(unsent)
  if sent then
    unsent = unsent:sub(sent + 1)
  elseif fault ~= socket.ERRORS.AGAIN then
    hang_up()
  end
end

callbacks:add("frame", on_frame)
callbacks:add("shutdown", hang_up)
console:log("lockon: loaded; it connects once a game and `lockon watch` are both running")
