septic_arthritis_1: {expect: septic_arthritis, text: "A 68-year-old man with diabetes says his right knee blew up over two days. It is hot and he will not let anyone bend it, and he cannot put weight through it. He has been shivery and off his food. No fall, no cough, no urinary symptoms."}
necrotising_fasciitis_1: {expect: necrotising_fasciitis, text: "A 54-year-old diabetic man nicked his shin gardening three days ago. Since last night the leg has been agonising, far worse than it looks, and the redness has crept up past the knee within hours, with purple patches and blisters. He is feverish, vomited twice and seems muddled."}
giant_cell_arteritis_1: {expect: giant_cell_arteritis, text: "A 74-year-old woman has had a new headache over the right temple for three weeks. It hurts to brush her hair and her jaw tires and aches when she chews meat. She feels run down and has lost 3 kg. No weakness or vomiting."}
compartment_syndrome_1: {expect: compartment_syndrome, text: "A 22-year-old man had a plaster put on for a broken shin yesterday. Overnight the pain in the calf has become unbearable despite morphine, the leg feels tight, his toes tingle and he screams when they are moved. No chest pain or fever."}
stevens_johnson_syndrome_1: {expect: stevens_johnson_syndrome, text: "A 27-year-old woman began lamotrigine three weeks ago. After two days of fever and sore throat she has a painful rash on her chest and face that is blistering and coming away in sheets. Her lips are raw and crusted and her eyes are red."}
gout_1: {expect: gout, text: "A 52-year-old man woke at 3 am with terrible pain at the base of his big toe. It is red and shiny and he cannot bear the bedsheet on it. He had been at a barbecue with plenty of beer. Takes a water pill for blood pressure. No injury or fever."}
rheumatoid_arthritis_1: {expect: rheumatoid_arthritis, text: "A 41-year-old woman has had aching, puffy knuckles and wrists on both sides for four months. It takes her two hours to loosen up after waking and she struggles to open jars. She is tired all the time. No rash or mouth ulcers."}
polymyalgia_rheumatica_1: {expect: polymyalgia_rheumatica, text: "A 72-year-old woman has for six weeks had aching across both shoulders and hips. She is so stiff first thing that she can hardly get out of bed or lift her arms to dress. Appetite is poor. No headache or visual change."}
ankylosing_spondylitis_1: {expect: ankylosing_spondylitis, text: "A 26-year-old man has had low back and buttock ache for two years that wakes him in the second half of the night. He is stiff for an hour on rising and it loosens once he gets moving. Last year he had a painful red eye. No injury."}
herpes_zoster_1: {expect: herpes_zoster, text: "A 66-year-old woman had three days of burning on the left side of her ribs, and now a strip of small blisters has come up running from her spine round to the front. Even clothing hurts. No cough or breathlessness."}
scabies_1: {expect: scabies, text: "A 23-year-old student has been scratching for a month, much worse in bed. There are tiny bumps between his fingers, on his wrists and around the waistband. His girlfriend has started itching too. No new soaps."}
atopic_dermatitis_1: {expect: atopic_dermatitis, text: "A 6-year-old boy with asthma has dry, itchy red patches in the creases of his elbows and behind his knees. They flare every winter and he scratches until they bleed. No fever."}
psoriasis_1: {expect: psoriasis, text: "A 35-year-old man has had thick, raised red patches with white flaky scale on his elbows, knees and scalp for a year. They itch a little and clear on sunny holidays. His nails have little dents."}
impetigo_1: {expect: impetigo, text: "A 4-year-old girl has sores around her nose and mouth for four days that ooze and dry into golden scabs. They are spreading and another child at nursery has the same. She is otherwise well with no fever."}
cellulitis_1: {expect: cellulitis, text: "A 60-year-old woman has a red, hot, swollen area on her left lower leg that has been getting bigger for three days after she scraped it. It is sore to touch and she has felt feverish. No chest pain, no recent flights."}
melanoma_1: {expect: melanoma, text: "A 48-year-old fair-skinned man's wife noticed a mole on his back has grown over six months, become darker with ragged edges and several shades of brown and black. It bled once. He feels well."}
basal_cell_carcinoma_1: {expect: basal_cell_carcinoma, text: "A 71-year-old retired farmer has a small shiny bump on the side of his nose for over a year. It scabs, bleeds when he washes and never quite heals. It is not painful."}
urticaria_1: {expect: urticaria, text: "A 30-year-old woman has had raised itchy welts popping up all over since yesterday. Each one fades in a few hours and new ones appear elsewhere. No lip swelling, wheeze or faintness."}
plantar_fasciitis_1: {expect: plantar_fasciitis, text: "A 47-year-old overweight teacher has had stabbing pain under her heel for three months, worst with the first few steps out of bed and easing as she walks about. No injury, swelling or numbness."}
carpal_tunnel_syndrome_1: {expect: carpal_tunnel_syndrome, text: "A 45-year-old typist wakes at night with pins and needles in her thumb, index and middle fingers and has to shake the hand out. She has begun dropping cups. No neck pain."}
acute_lumbar_sprain_1: {expect: acute_lumbar_sprain, text: "A 38-year-old man put his back out lifting a sofa two days ago. The pain is across the lower back, worse on bending, and does not go down the legs. No numbness, no bladder or bowel trouble, no fever."}
acl_injury_1: {expect: acl_injury, text: "A 19-year-old woman landed awkwardly playing netball, felt a pop in her knee and could not play on. It ballooned within an hour and now feels as though it will give way."}
achilles_rupture_1: {expect: achilles_rupture, text: "A 42-year-old man pushing off in a squash game thought someone had kicked him in the back of the ankle. He heard a snap and now limps and cannot stand on tiptoe."}
ankle_sprain_1: {expect: ankle_sprain, text: "A 25-year-old man rolled his ankle stepping off a kerb yesterday. The outer side is puffy and bruised but he can walk on it."}
frozen_shoulder_1: {expect: frozen_shoulder, text: "A 55-year-old diabetic woman has had a nagging left shoulder for five months which has become steadily stiffer. She cannot do up her bra or reach a shelf and cannot lie on that side. No injury."}
systemic_lupus_erythematosus_1: {expect: systemic_lupus_erythematosus, text: "A 24-year-old woman has three months of exhaustion, achy hands and low fevers. She comes out in a rash across her cheeks and nose after being outdoors, gets mouth sores, and her hair is coming out in the shower."}
tinea_corporis_1: {expect: tinea_corporis, text: "A 9-year-old girl has an itchy round patch on her arm that has widened over two weeks, with a flaky raised edge and clearer middle. The family has a new kitten."}
femoral_neck_fracture_1: {expect: femoral_neck_fracture, text: "女，78岁。主诉：摔伤致左髋部疼痛、活动受限5小时。现病史：患者在家中不慎滑倒，左臀部着地，当即感左髋疼痛，不能站立行走，无昏迷，无恶心呕吐。既往史：高血压20年，糖尿病10年，脑梗死5年。专科查体：左下肢外旋约50°，较对侧短缩2cm，腹股沟中点压痛，纵向叩击痛阳性，足背动脉搏动可。"}
intertrochanteric_fracture_1: {expect: intertrochanteric_fracture, text: "男，84岁。主诉：跌倒后右髋肿痛不能活动1天。既往史：冠心病、前列腺增生。专科查体：右髋部肿胀，外侧可见皮下瘀斑，大粗隆处压痛明显，右下肢短缩、外旋90°畸形，末梢血运感觉正常。"}
distal_radius_fracture_1: {expect: distal_radius_fracture, text: "女，63岁。主诉：摔伤致右腕肿痛、活动受限3小时。现病史：雪天行走滑倒，右手撑地。既往史：高血压。专科查体：右腕关节肿胀明显，呈餐叉样畸形，局部压痛，可及骨擦感，各指活动可，桡动脉搏动好。"}
osteoporotic_vertebral_fracture_1: {expect: osteoporotic_vertebral_fracture, text: "女，76岁。主诉：腰背部疼痛伴活动受限1周。现病史：1周前弯腰搬花盆后出现腰背痛，翻身及起床时加重，平卧减轻，无下肢麻木，二便正常。既往史：高血压。专科查体：胸腰段后凸，T12棘突压痛、叩击痛阳性，双下肢肌力5级。MRI：T12椎体变扁，压脂像高信号。"}
lumbar_disc_herniation_1: {expect: lumbar_disc_herniation, text: "男，43岁。主诉：腰痛伴左下肢放射痛3月，加重1周。现病史：疼痛沿臀部、大腿后侧至小腿外侧，咳嗽时加重，卧床稍缓解，伴足背麻木。既往史：脂肪肝。专科查体：L4/5棘突旁压痛，左直腿抬高试验40°阳性，加强试验阳性，左拇背伸肌力4级。"}
lumbar_spinal_stenosis_1: {expect: lumbar_spinal_stenosis, text: "女，70岁。主诉：腰痛伴双下肢麻木5年，加重半年。现病史：行走约200米即双下肢酸胀麻木，蹲下休息后可继续行走，骑车不受限。既往史：高血压、胆囊切除术。专科查体：腰椎后伸受限，直腿抬高试验阴性，双足背动脉搏动良好。"}
cervical_myelopathy_1: {expect: cervical_myelopathy, text: "男，59岁。主诉：四肢麻木无力1年，行走不稳2月。现病史：双手持筷、系扣不灵活，走路有踩棉花感，胸部束带感。既往史：糖尿病。专科查体：颈部活动稍受限，四肢肌张力增高，膝腱反射亢进，双侧Hoffmann征阳性。"}
knee_osteoarthritis_1: {expect: knee_osteoarthritis, text: "女，67岁。主诉：双膝疼痛10年，加重1年。现病史：上下楼及下蹲时明显，休息后缓解，口服止痛药效果渐差。既往史：高血压、2型糖尿病。专科查体：双膝内翻畸形，内侧关节间隙压痛，屈伸有摩擦感，活动度10-100°。X线：内侧间隙变窄，边缘骨质增生。"}
femoral_head_necrosis_1: {expect: femoral_head_necrosis, text: "男，46岁。主诉：右髋疼痛伴跛行1年。现病史：负重后加重，近期穿袜困难。饮白酒每日半斤20年。专科查体：右腹股沟深压痛，4字试验阳性，内旋外展受限。X线：右股骨头密度不均，囊性变，轻度塌陷。"}
meniscus_tear_1: {expect: meniscus_tear, text: "男，29岁。主诉：左膝扭伤后疼痛伴弹响4月。现病史：打篮球时扭伤，此后下蹲痛，偶有卡住不能伸直，晃动后解锁。专科查体：左股四头肌轻度萎缩，外侧关节间隙压痛，麦氏征阳性，抽屉试验阴性。"}
rotator_cuff_tear_1: {expect: rotator_cuff_tear, text: "女，61岁。主诉：右肩疼痛伴上举无力半年。现病史：提重物后出现，夜间痛醒。既往史：甲状腺结节。专科查体：右肩大结节压痛，主动外展70°，被动活动基本正常，疼痛弧阳性，Jobe试验阳性。"}
pelvic_fracture_1: {expect: pelvic_fracture, text: "男，39岁。主诉：车祸致下腹及髋部疼痛2小时。查体：BP 88/54mmHg，P 118次/分，面色苍白，会阴部瘀斑，耻骨联合压痛，骨盆挤压分离试验阳性，双下肢不等长。"}
cervical_spine_fracture_1: {expect: cervical_spine_fracture, text: "男，45岁。主诉：高处坠落致颈部疼痛、活动受限4小时。现病史：自3米脚手架坠落，头部着地，伴双手麻木。专科查体：颈托固定，颈5、6棘突压痛，四肢肌力4级。CT示颈5椎体骨折。"}
thoracolumbar_fracture_1: {expect: thoracolumbar_fracture, text: "男，41岁。主诉：高处坠落致腰背部疼痛6小时。现病史：臀部着地，不能站立，伴腹胀。专科查体：胸腰段肿胀、后凸，压痛叩痛阳性，双下肢感觉运动正常。CT：腰1椎体爆裂，骨块突入椎管。"}
tibia_fibula_fracture_1: {expect: tibia_fibula_fracture, text: "男，35岁。主诉：电动车撞伤致右小腿肿痛、畸形2小时。既往史：乙肝携带。专科查体：右小腿中下段肿胀，成角畸形，可及骨擦感及反常活动，足背动脉可触及，足趾活动正常。"}
erysipelas_1: {expect: erysipelas, text: "女，65岁。主诉：左小腿红肿热痛伴发热2天。现病史：先有寒战，体温39.2℃，随后小腿出现片状红斑。既往史：足癣多年，高血压。查体：左小腿大片鲜红色水肿性斑，边界清楚，皮温高，触痛，左腹股沟淋巴结肿大。白细胞14×10^9/L。"}
bullous_pemphigoid_1: {expect: bullous_pemphigoid, text: "男，80岁。主诉：全身红斑水疱伴瘙痒2月。既往史：脑梗死、糖尿病。专科查体：躯干四肢红斑基础上见黄豆至核桃大小水疱，疱壁厚、紧张，疱液清，尼氏征阴性，口腔黏膜未见糜烂。"}
pemphigus_1: {expect: pemphigus, text: "女，50岁。主诉：口腔糜烂4月，躯干水疱1月。专科查体：颊黏膜多处糜烂，胸背部外观正常皮肤上散在薄壁水疱，松弛易破，见大片鲜红糜烂面及结痂，尼氏征阳性。"}
dermatomyositis_1: {expect: dermatomyositis, text: "女，52岁。主诉：面部皮疹3月，四肢无力1月。现病史：蹲起及梳头困难，伴肌肉酸痛、活动后气短。查体：双上眼睑紫红色水肿性斑，颈前V区红斑，掌指关节伸侧紫红色丘疹。CK 2300U/L。"}
sjogren_syndrome_1: {expect: sjogren_syndrome, text: "女，56岁。主诉：口干、眼干3年。现病史：进干食需水送服，牙齿片状脱落，反复腮腺肿大，间断关节痛。既往史：桥本甲状腺炎。抗SSA抗体阳性，球蛋白升高。"}
dress_syndrome_1: {expect: dress_syndrome, text: "男，55岁。主诉：全身皮疹伴发热6天。现病史：5周前因高尿酸开始口服别嘌醇。查体：T 39.1℃，颜面肿胀，全身弥漫性红色斑丘疹，颈部腋窝淋巴结肿大。嗜酸性粒细胞2.1×10^9/L，ALT 320U/L。"}
burn_1: {expect: burn, text: "男，32岁。主诉：热液烫伤双下肢2小时。专科查体：双小腿及足背创面约10%，大小不等水疱，部分疱皮脱落，基底红白相间，痛觉迟钝，渗出多。"}
snake_bite_1: {expect: snake_bite, text: "男，58岁。主诉：右足被蛇咬伤后肿痛3小时。现病史：田间劳作时被咬，伴头晕、恶心、视物模糊。查体：右足背两枚牙痕，渗血，周围瘀斑，肿胀至小腿。"}
pyogenic_spondylitis_1: {expect: pyogenic_spondylitis, text: "男，66岁。主诉：腰痛伴发热3周。现病史：腰痛剧烈，夜间不能翻身，体温最高38.8℃，1月前曾有尿路感染。既往史：糖尿病。查体：L3、4棘突叩击痛。血沉86mm/h，CRP 110mg/L。MRI：L3/4椎间盘及相邻终板信号异常。"}
lipoma_1: {expect: lipoma, text: "男，48岁。主诉：发现背部肿物5年。现病史：初如蚕豆大，缓慢增大至鸡蛋大，无疼痛，无破溃。既往史：高血压。专科查体：背部皮下可及5×4cm肿物，质软，分叶状，边界清，活动度好，无压痛。"}
gas_gangrene_1: {expect: gas_gangrene, text: "男，36岁，小腿被农机绞伤缝合后2天，伤肢胀裂样剧痛，烦躁，高热，伤口周围皮肤紫黑，流出恶臭血性液体并有气泡，按压有捻发音。"}
acute_osteomyelitis_1: {expect: acute_osteomyelitis, text: "男孩，9岁，高热寒战3天，左膝下方剧痛，不肯走路。查体：T 39.6℃，左胫骨上端皮温高，深压痛，浮髌试验阴性。白细胞19×10^9/L，X线未见异常。"}
supracondylar_humerus_fracture_1: {expect: supracondylar_humerus_fracture, text: "男孩，6岁，跌倒时手掌着地，右肘肿痛不敢活动，肘部向后突出呈半屈位，肘后三角关系正常。"}
pulled_elbow_1: {expect: pulled_elbow, text: "孩子2岁半，刚才上台阶我拽了一下他的手，他就哭了，右胳膊耷拉着不肯抬，也不拿东西，看着没肿。"}
shoulder_dislocation_1: {expect: shoulder_dislocation, text: "男，24岁，摔倒后右肩疼痛，以左手托住右前臂，方肩畸形，关节盂空虚，Dugas征阳性。"}
hip_dislocation_1: {expect: hip_dislocation, text: "男，35岁，乘车急刹车时右膝撞到前方，右髋剧痛不能活动，患肢短缩，呈屈曲、内收、内旋畸形。"}
osteosarcoma_1: {expect: osteosarcoma, text: "男，16岁，右膝上方疼痛2月，夜间加重，局部肿胀，皮温高，静脉怒张。X线：股骨下端骨质破坏，可见Codman三角。"}
spinal_tuberculosis_1: {expect: spinal_tuberculosis, text: "女，30岁，腰背痛半年，伴低热盗汗、消瘦。胸腰段后凸，拾物试验阳性。X线：椎间隙变窄，椎体破坏，腰大肌影增宽。"}
iga_vasculitis_1: {expect: iga_vasculitis, text: "男孩，8岁，感冒后1周双下肢及臀部出现对称分布紫红色皮疹，高出皮面，压之不褪色，伴脐周痛和踝关节肿痛，血小板正常。"}
behcet_disease_1: {expect: behcet_disease, text: "男，31岁，反复口腔溃疡3年，阴囊溃疡2次，近来眼红视物模糊，小腿有痛性红色结节，抽血针眼处起脓疱。"}
systemic_sclerosis_1: {expect: systemic_sclerosis, text: "女，45岁，双手遇冷变白变紫4年，手指及面部皮肤逐渐变硬，不易捏起，张口变小，伴反酸、吞咽不畅。"}
felon_1: {expect: felon, text: "女，40岁，右食指被鱼刺扎伤4天，指尖肿胀，一跳一跳地疼，手下垂时更重，整夜睡不着，低热。"}
tennis_elbow_1: {expect: tennis_elbow, text: "我45岁，胳膊肘外边疼了两个月，拧毛巾、端锅的时候特别明显，不红不肿。"}
trigger_finger_1: {expect: trigger_finger, text: "我是女的，55岁，大拇指弯了就伸不直，掰一下咔哒响，早上最厉害，手掌根那有个小疙瘩按着疼。"}
acne_1: {expect: acne, text: "我19岁，脸上老长痘，额头下巴都是，有黑头还有带白尖的，脸特别油，一年多了。"}
tinea_pedis_1: {expect: tinea_pedis, text: "脚趾缝痒得不行，皮都泡白了，老掉皮，还起小水泡，每年夏天都犯。"}
pityriasis_rosea_1: {expect: pityriasis_rosea, text: "女，22岁，两周前胸口先出了一块椭圆形红斑，后来身上又起了很多小的，上面有细皮屑，顺着肋骨方向排，稍微有点痒。"}
vitiligo_1: {expect: vitiligo, text: "女，20岁，手背和嘴边白了几块，半年来慢慢变大，不疼不痒，也不掉皮，边上很清楚。"}
alopecia_areata_1: {expect: alopecia_areata, text: "男，28岁，理发时发现后脑勺秃了硬币大一块，光溜溜的，不疼不痒，最近压力大。"}
contact_dermatitis_1: {expect: contact_dermatitis, text: "女，50岁，前天染完头发，头皮、耳朵和额头又红又肿，痒得厉害，还起小水泡流水。"}
cervical_radiculopathy_1: {expect: cervical_radiculopathy, text: "男，48岁，脖子疼一个月，串到右胳膊，大拇指食指发麻，仰头时像过电，把手放头顶上能好点。"}
angioedema_1: {expect: angioedema, text: "A 63-year-old man on ramipril woke with his upper lip and tongue blown up to twice their size. There is no itch or rash, and he is not wheezy."}
actinic_keratosis_1: {expect: actinic_keratosis, text: "A 70-year-old bald golfer has several rough, sandpapery spots on his scalp and the backs of his hands for a year. They flake off and come back. They do not bleed."}
head_lice_1: {expect: head_lice, text: "A 7-year-old girl keeps scratching her head. Her mother has seen tiny white specks stuck to the hairs behind her ears that will not brush out. There is an outbreak at school."}
slipped_capital_femoral_epiphysis_1: {expect: slipped_capital_femoral_epiphysis, text: "A 13-year-old overweight boy has been limping for six weeks with an ache in the left thigh and knee. He walks with the foot turned out. No fever or injury."}
postherpetic_neuralgia_1: {expect: postherpetic_neuralgia, text: "女，74岁。3个月前患右胸背部带状疱疹，皮疹已愈合，遗留色素沉着，但该处仍有烧灼样、针刺样疼痛，衣服摩擦即痛，影响睡眠。"}
telogen_effluvium_1: {expect: telogen_effluvium, text: "女，29岁，生完孩子四个月，头发大把大把地掉，洗头时一抓一把，整个头都稀了，头皮不痒。"}
chilblains_1: {expect: chilblains, text: "A 19-year-old student has had purple, puffy patches on several toes since the cold snap. They itch and burn when she comes indoors. No injury or fever."}
dupuytren_contracture_1: {expect: dupuytren_contracture, text: "A 66-year-old man finds his ring finger has slowly bent down over three years and he cannot get his hand into a pocket. There is a thick band in the palm. It does not hurt."}
meralgia_paraesthetica_1: {expect: meralgia_paraesthetica, text: "男，48岁，体胖，右大腿外侧一片发麻、烧灼感3个月，站久了明显，腰不疼，走路有劲。"}
crush_syndrome_1: {expect: crush_syndrome, text: "男，40岁，塌方后双下肢被压6小时救出，双腿高度肿胀，尿少，呈酱油色，血钾6.5mmol/L。"}
electrical_injury_1: {expect: electrical_injury, text: "A 34-year-old electrician touched a live cable and was thrown backwards. He blacked out briefly, has palpitations and a small charred mark on his palm."}
staphylococcal_scalded_skin_1: {expect: staphylococcal_scalded_skin, text: "女婴，10个月，发热哭闹2天，口周发红后迅速波及全身，皮肤一碰就哭，表皮大片剥脱，尼氏征阳性，口腔黏膜无糜烂。"}
nappy_rash_1: {expect: nappy_rash, text: "宝宝5个月，拉肚子三天，现在屁股红得厉害，有点破皮，一洗就哭，不发烧。"}
primary_pruritus_1: {expect: primary_pruritus, text: "男，78岁，入冬以来浑身痒，晚上脱衣服时最厉害，皮肤干，没起疹子，身上都是抓痕。"}
pompholyx_1: {expect: pompholyx, text: "A 26-year-old woman gets tiny itchy blisters along the edges of her fingers and on her palms every summer, which then peel."}
corn_and_callus_1: {expect: corn_and_callus, text: "女，52岁，右脚底长了个硬茧，中间有个硬芯，走路硌得疼，半年了。"}
coccyx_injury_1: {expect: coccyx_injury, text: "女，35岁，3天前滑倒一屁股坐地上，现在尾巴骨疼，不敢坐，腿不麻。"}
rosacea_1: {expect: rosacea, text: "A 44-year-old woman says her cheeks and nose have been red for a year and flare with wine and hot drinks. She gets small pimples there but no blackheads."}
seborrhoeic_dermatitis_1: {expect: seborrhoeic_dermatitis, text: "A 33-year-old man has flaky red skin in his eyebrows and beside his nose, and bad dandruff, worse when stressed."}
pityriasis_versicolor_1: {expect: pityriasis_versicolor, text: "A 22-year-old man noticed pale, slightly flaky blotches over his upper back and chest after a beach holiday. They hardly itch."}
drug_eruption_1: {expect: drug_eruption, text: "女，45岁，因咽痛口服阿莫西林7天，昨日起躯干四肢出现密集红色斑丘疹，瘙痒，无发热，口腔无糜烂。"}
epidermoid_cyst_1: {expect: epidermoid_cyst, text: "男，36岁。主诉：发现背部包块2年，红肿3天。查体：背部可见2cm半球形肿物，与皮肤粘连，中央有黑色小孔，轻压痛。"}
hidradenitis_suppurativa_1: {expect: hidradenitis_suppurativa, text: "A 29-year-old smoker keeps getting painful lumps in both armpits and the groin that burst, leak and leave scars. This has gone on for five years."}
scaphoid_fracture_1: {expect: scaphoid_fracture, text: "A 20-year-old came off his skateboard onto his palm four days ago. The wrist still aches on the thumb side and gripping hurts. No deformity."}
reactive_arthritis_1: {expect: reactive_arthritis, text: "A 28-year-old man has a swollen knee and a sore heel, gritty red eyes and stinging on passing urine, three weeks after a bout of food poisoning."}
hip_osteoarthritis_1: {expect: hip_osteoarthritis, text: "A 70-year-old man has had a deep ache in the right groin on walking for two years and now has trouble putting on his socks. He is stiff for ten minutes on getting up."}
knee_osteoarthritis_2: {expect: knee_osteoarthritis, text: "女，66岁，骨关节炎、颈椎病多年，近半年右膝疼痛加重，下楼困难。"}
polymyositis_1: {expect: polymyositis, text: "A 50-year-old woman has over three months found it harder to climb stairs, rise from a chair and wash her hair. Her thighs ache. No rash, numbness or double vision."}
