(
    name: "Sheet",
    resources: [
        (name: "sheet", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "overClear", kind: Texture(kind: Sampler2D, fallback: White), binding: 1),
        (name: "overSolid", kind: Texture(kind: Sampler2D, fallback: White), binding: 2),
        (
            name: "properties",
            kind: PropertyGroup([
                (name: "viewProjection", kind: Matrix4()),
                (name: "area", kind: Vector4()),
                (name: "middle", kind: Vector2()),
                (name: "stretch", kind: Float()),
                (name: "masked", kind: Bool()),
            ]),
            binding: 0,
        ),
    ],
    passes: [(
        name: "Primary",
        vertex_shader: r#"
            layout(location = 0) in vec2 corner;

            void main() {
                vec2 world = mix(properties.area.xy, properties.area.zw, corner);
                vec4 clip = properties.viewProjection * vec4(world, 0.0, 1.0);
                gl_Position = vec4(clip.xy, 0.0, clip.w);
            }
        "#,
        fragment_shader: r#"
            out vec4 result;

            void main() {
                ivec2 pixel = ivec2(gl_FragCoord.xy);
                if (properties.stretch == 1.0) {
                    result = texelFetch(sheet, pixel, 0);
                } else {
                    vec2 place = mix(properties.middle, gl_FragCoord.xy, 1.0 / properties.stretch);
                    result = textureLod(sheet, place / vec2(textureSize(sheet, 0)), 0.0);
                }
                if (properties.masked) {
                    result *= texelFetch(overSolid, pixel, 0).a - texelFetch(overClear, pixel, 0).a;
                }
            }
        "#,
    )],
)
