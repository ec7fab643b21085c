// A box: data is its half size, corner radius and stroke, and mode its blur.
// With a negative mode it is a letter, and place is where the atlas has it.
void main() {
    float alpha;
    if (mode < -0.5) {
        alpha = texture2D(Texture, place).a;
    } else {
        float gap = box_distance(place, data.xy, data.z);
        if (data.w > 0.0) {
            gap = abs(gap + 0.5 * data.w) - 0.5 * data.w;
        }
        alpha = mode > 0.01 ? 1.0 - smoothstep(-mode, mode, gap) : coverage(gap);
    }
    gl_FragColor = vec4(colour.rgb, colour.a * alpha);
}
