(
    name: "Bullets",
    resources: [
        (name: "picture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "overClear", kind: Texture(kind: Sampler2D, fallback: White), binding: 1),
        (name: "overSolid", kind: Texture(kind: Sampler2D, fallback: White), binding: 2),
        (
            name: "properties",
            kind: PropertyGroup([
                (name: "viewProjection", kind: Matrix4()),
                (name: "color", kind: Vector4()),
                (name: "size", kind: Vector2()),
                (name: "atlas", kind: Vector2()),
                (name: "tip", kind: Float()),
                (name: "leadSeconds", kind: Float()),
                (name: "trailWidth", kind: Float()),
                (name: "masked", kind: Bool()),
                (name: "textured", kind: Bool()),
                (name: "shines", kind: Bool()),
            ]),
            binding: 0,
        ),
    ],
    passes: [(
        name: "Primary",
        vertex_shader: r#"
            layout(location = 0) in vec2 corner;
            layout(location = 1) in float x;
            layout(location = 2) in float y;
            layout(location = 3) in float velocityX;
            layout(location = 4) in float velocityY;
            layout(location = 5) in vec4 tint;
            layout(location = 6) in float frame;
            layout(location = 7) in vec2 stretch;

            out vec2 uv;
            flat out vec4 color;
            flat out int isTrail;

            void main() {
                vec2 velocity = vec2(velocityX, velocityY);
                float speed = length(velocity);
                vec2 ahead = speed > 0.0 ? velocity / speed : vec2(-1.0, 0.0);
                vec2 left = vec2(ahead.y, -ahead.x);
                vec2 world = vec2(x, y) + velocity * properties.leadSeconds
                    + ahead * (corner.x - properties.tip) * properties.size.x * stretch.x
                    + left * (0.5 - corner.y) * properties.size.y * stretch.y;

                float row = floor((frame + 0.5) / properties.atlas.x);
                vec2 cell = vec2(frame - row * properties.atlas.x, row);
                uv = properties.textured ? (cell + corner) / properties.atlas : corner;
                color = S_SRGBToLinear(tint * properties.color);

                // A piece of a trail runs back along its "velocity". Its uv is the share of the trail
                // that is left, and the way across.
                isTrail = frame < 0.0 ? 1 : 0;
                if (frame < 0.0) {
                    uv.x = 1.0 - mix(stretch.x, stretch.y, corner.x);
                    uv.y = (1.0 - 2.0 * corner.y) * uv.x;
                    world = vec2(x, y) - velocity * (1.0 - corner.x) + left * uv.y * properties.trailWidth / 2.0;
                }
                vec4 clip = properties.viewProjection * vec4(world, 0.0, 1.0);
                gl_Position = vec4(clip.xy, 0.0, clip.w);
            }
        "#,
        fragment_shader: r#"
            in vec2 uv;
            flat in vec4 color;
            flat in int isTrail;

            out vec4 result;

            void main() {
                vec4 texel;
                if (properties.textured) {
                    texel = texture(picture, uv);
                    // Close to sRGB's power, for much less work.
                    texel.rgb *= 0.0335 + texel.rgb * (0.61 + texel.rgb * 0.3565);
                } else {
                    // A dart: widest near its head.
                    float inside = min(uv.x / 0.75, (1.0 - uv.x) / 0.25) - abs(uv.y * 2.0 - 1.0);
                    texel = vec4(vec3(1.0), clamp(inside / fwidth(inside) + 0.5, 0.0, 1.0));
                }
                if (isTrail == 1) {
                    float across = uv.y / max(uv.x, 1e-4);
                    texel = vec4(vec3(1.0), uv.x * max(1.0 - across * across, 0.0));
                }
                if (properties.masked) {
                    ivec2 pixel = ivec2(gl_FragCoord.xy);
                    texel.a *= texelFetch(overSolid, pixel, 0).a - texelFetch(overClear, pixel, 0).a;
                }
                texel *= color;
                result = vec4(texel.rgb * texel.a, properties.shines ? 0.0 : texel.a);
            }
        "#,
    )],
)
