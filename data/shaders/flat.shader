// The engine's 2D shader without its lights, and with a cubic in place of sRGB's power. A crowd
// costs software OpenGL much less to draw with it.
(
    name: "Flat",
    resources: [
        (name: "diffuseTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 0),
    ],
    disabled_passes: ["GBuffer", "DirectionalShadow", "PointShadow", "SpotShadow"],
    passes: [(
        name: "Forward",
        draw_parameters: DrawParameters(
            cull_face: None,
            color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
            depth_write: true,
            stencil_test: None,
            depth_test: Some(LessOrEqual),
            blend: Some(BlendParameters(
                func: BlendFunc(
                    sfactor: SrcAlpha,
                    dfactor: OneMinusSrcAlpha,
                    alpha_sfactor: SrcAlpha,
                    alpha_dfactor: OneMinusSrcAlpha,
                ),
                equation: BlendEquation(rgb: Add, alpha: Add),
            )),
            stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
            scissor_box: None,
        ),
        vertex_shader: r#"
            layout(location = 0) in vec3 vertexPosition;
            layout(location = 1) in vec2 vertexTexCoord;
            layout(location = 2) in vec4 vertexColor;

            out vec2 uv;
            flat out vec4 color;

            void main() {
                uv = vertexTexCoord;
                color = vertexColor;
                gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0);
            }
        "#,
        fragment_shader: r#"
            in vec2 uv;
            flat in vec4 color;

            out vec4 result;

            void main() {
                vec4 texel = texture(diffuseTexture, uv);
                vec3 light = texel.rgb * (0.0335 + texel.rgb * (0.61 + texel.rgb * 0.3565));
                result = vec4(light, texel.a) * color;
            }
        "#,
    )],
)
