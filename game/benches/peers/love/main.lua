-- The standard bullet workload (docs/performance.md) on LÖVE 11: LuaJIT structs, a grid, one SpriteBatch.
-- Usage: xvfb-run -a love game/benches/peers/love [BULLETS]
local ffi = require("ffi")
local floor, min, max, random = math.floor, math.min, math.max, love.math.random

local WIDTH, HEIGHT, TICK, FRAMES = 12.8, 7.2, 1 / 60, 60
local TARGETS, RADIUS, SPEED = 500, 0.05, 5
local CELLS_PER_UNIT, COLUMNS, ROWS = 20, 256, 144

local targets = ffi.new("struct { float x, y; }[?]", TARGETS)
local first = ffi.new("uint16_t[?]", COLUMNS * ROWS)
local links = ffi.new("struct { uint16_t target, next; }[?]", 65536)
local count, bullets, batch, previous
local hits, tick_times, frame_times = 0, {}, {}

local function column(x) return min(max(floor(x * CELLS_PER_UNIT), 0), COLUMNS - 1) end
local function row(y) return min(max(floor(y * CELLS_PER_UNIT), 0), ROWS - 1) end

local function median(values)
  table.sort(values)
  return values[floor(#values / 2)]
end

-- Each target is listed in every cell that the midpoint of a hitting step can lie in.
local function move_targets()
  ffi.fill(first, ffi.sizeof(first))
  local used, reach = 0, RADIUS + SPEED * TICK / 2
  for i = 0, TARGETS - 1 do
    local t = targets[i]
    t.x = (t.x - 0.5 * TICK) % WIDTH
    for y = row(t.y - reach), row(t.y + reach) do
      for x = column(t.x - reach), column(t.x + reach) do
        used = used + 1
        links[used].target, links[used].next = i, first[y * COLUMNS + x]
        first[y * COLUMNS + x] = used
      end
    end
  end
end

local function hits_target(x, y, dx, dy)
  local link = first[row(y + dy / 2) * COLUMNS + column(x + dx / 2)]
  while link ~= 0 do
    local t = targets[links[link].target]
    local fx, fy = t.x - x, t.y - y
    local along = min(max((fx * dx + fy * dy) / (dx * dx + dy * dy), 0), 1)
    if (fx - along * dx) ^ 2 + (fy - along * dy) ^ 2 < RADIUS ^ 2 then return true end
    link = links[link].next
  end
  return false
end

function love.load(args)
  count = tonumber(args[1]) or 100000
  bullets = ffi.new("struct { float x, y, vx, vy, angle; }[?]", count)
  for i = 0, count - 1 do
    local b, angle = bullets[i], random() * 2 * math.pi
    b.x, b.y, b.angle = random() * WIDTH, random() * HEIGHT, angle
    b.vx, b.vy = math.cos(angle) * SPEED, math.sin(angle) * SPEED
  end
  for i = 0, TARGETS - 1 do targets[i].x, targets[i].y = random() * WIDTH, random() * HEIGHT end
  local pixels = love.image.newImageData(3, 3)
  pixels:mapPixel(function() return 1, 1, 1, 1 end)
  batch = love.graphics.newSpriteBatch(love.graphics.newImage(pixels), count, "stream")
end

function love.update()
  local start = love.timer.getTime()
  if previous then frame_times[#frame_times + 1] = start - previous end
  previous = start

  move_targets()
  for i = 0, count - 1 do
    local b = bullets[i]
    local dx, dy = b.vx * TICK, b.vy * TICK
    local hit = hits_target(b.x, b.y, dx, dy)
    b.x, b.y = b.x + dx, b.y + dy
    if hit then hits = hits + 1 end
    if hit or b.x < 0 or b.x > WIDTH or b.y < 0 or b.y > HEIGHT then
      b.x, b.y = random() * WIDTH, random() * HEIGHT
    end
  end
  batch:clear()
  for i = 0, count - 1 do batch:add(bullets[i].x * 100, bullets[i].y * 100, bullets[i].angle) end
  tick_times[#tick_times + 1] = love.timer.getTime() - start

  if #frame_times == FRAMES then
    print(('{"bullets": %d, "ns_per_bullet": %.1f, "frame_ms": %.1f, "hits_per_tick": %d}'):format(
      count, median(tick_times) * 1e9 / count, median(frame_times) * 1e3, hits / #tick_times))
    love.event.quit()
  end
end

function love.draw() love.graphics.draw(batch) end
