"""Recognizes lorem ipsum, the scrambled Latin that stands in for real text."""

# The vocabulary of the usual generators, and of the passage of Cicero that they derive from.
PLACEHOLDER_WORDS = frozenset(
    "a ab ac accumsan accusamus accusantium ad adipisci adipiscing adipisicing aenean alias aliqua "
    "aliquam aliquet aliquid aliquip amet anim animi ante aperiam aptent architecto arcu asperiores "
    "aspernatur assumenda at atque auctor augue aut aute autem beatae bibendum blandit blanditiis "
    "cillum class commodi commodo condimentum congue consectetuer consectetur consequat consequatur "
    "consequuntur conubia convallis corporis corrupti cras cubilia culpa cum cumque cupidatat "
    "cupiditate curabitur curae cursus dapibus debitis delectus deleniti deserunt diam dicta dictum "
    "dictumst dignissim dignissimos dis distinctio do dolor dolore dolorem doloremque dolores "
    "doloribus dolorum donec ducimus dui duis ea eaque earum efficitur egestas eget eius eiusmod "
    "eleifend elementum eligendi elit enim eos erat eros error esse est et etiam eu euismod eum "
    "eveniet ex excepteur excepturi exercitation exercitationem expedita explicabo facere facilis "
    "facilisi facilisis fames faucibus felis fermentum feugiat finibus fringilla fuga fugiat fugit "
    "fusce gravida habitant habitasse hac harum hendrerit hic himenaeos iaculis id illo illum "
    "impedit imperdiet in inceptos incididunt incidunt integer interdum inventore ipsa ipsam ipsum "
    "irure iste itaque iure iusto justo labore laboriosam laboris laborum lacinia lacus laoreet "
    "laudantium lectus leo libero ligula litora lobortis lorem luctus maecenas magna magnam magni "
    "magnis maiores malesuada massa mattis mauris maxime maximus metus mi minim minima minus modi "
    "molestiae molestias molestie mollis mollit mollitia montes morbi mus nam nascetur natoque "
    "natus nec necessitatibus nemo neque nesciunt netus nibh nihil nisi nisl nobis non nonummy "
    "nostra nostrud nostrum nulla nullam numquam nunc occaecat occaecati odio odit officia officiis "
    "omnis optio orci ornare pariatur parturient pede pellentesque penatibus per perferendis "
    "perspiciatis pharetra phasellus placeat placerat platea porro porta porttitor possimus posuere "
    "potenti praesent praesentium pretium primis proident proin provident pulvinar purus quae "
    "quaerat quam quas quasi qui quia quibusdam quidem quis quisquam quisque quo quod quos ratione "
    "recusandae reiciendis rem repellat repellendus reprehenderit repudiandae rerum rhoncus "
    "ridiculus risus rutrum saepe sagittis sapien sapiente scelerisque sed sem semper senectus "
    "sequi similique sint sit sociis sociosqu sodales sollicitudin soluta sunt suscipit suspendisse "
    "taciti tellus tempor tempora tempore temporibus tempus tenetur tincidunt torquent tortor totam "
    "tristique turpis ullam ullamco ullamcorper ultrices ultricies unde urna ut varius vehicula vel "
    "velit venenatis veniam veritatis vero vestibulum vitae vivamus viverra voluptas voluptate "
    "voluptatem voluptates voluptatibus voluptatum volutpat vulputate".split()
)
_MIN_DISTINCTIVE_LENGTH = 3  # `a`, `at` and `in` are English too


def is_placeholder(other_words: list[str]) -> bool:
    """Return whether a word of `PLACEHOLDER_WORDS` is Latin, given the lowercase words of its passage."""
    other_words = [word for word in other_words if len(word) >= _MIN_DISTINCTIVE_LENGTH]
    return 2 * sum(word in PLACEHOLDER_WORDS for word in other_words) >= len(other_words)
