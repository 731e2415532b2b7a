(
    name: "Bullets",
    resources: [
        (name: "picture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (
            name: "properties",
            kind: PropertyGroup([
                (name: "viewProjection", kind: Matrix4()),
                (name: "color", kind: Vector4()),
                (name: "size", kind: Vector2()),
                (name: "atlas", kind: Vector2()),
                (name: "tip", kind: Float()),
                (name: "leadSeconds", kind: Float()),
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

            void main() {
                vec2 velocity = vec2(velocityX, velocityY);
                float speed = length(velocity);
                vec2 ahead = speed > 0.0 ? velocity / speed : vec2(-1.0, 0.0);
                vec2 left = vec2(ahead.y, -ahead.x);
                vec2 world = vec2(x, y) + velocity * properties.leadSeconds
                    + ahead * (corner.x - properties.tip) * properties.size.x * stretch.x
                    + left * (0.5 - corner.y) * properties.size.y * stretch.y;
                vec4 clip = properties.viewProjection * vec4(world, 0.0, 1.0);
                gl_Position = vec4(clip.xy, 0.0, clip.w);

                float row = floor((frame + 0.5) / properties.atlas.x);
                vec2 cell = vec2(frame - row * properties.atlas.x, row);
                uv = properties.textured ? (cell + corner) / properties.atlas : corner;
                color = S_SRGBToLinear(tint * properties.color);
            }
        "#,
        fragment_shader: r#"
            in vec2 uv;
            flat in vec4 color;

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
                texel *= color;
                result = vec4(texel.rgb * texel.a, properties.shines ? 0.0 : texel.a);
            }
        "#,
    )],
)
